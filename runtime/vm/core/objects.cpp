#include "core/objects.hpp"

namespace vm {

Elements elements_of(Ref array) {
  void* object = locate(array);
  switch (class_of(array).kind()) {
    case objects_kind_BYTES:
      return {objects_bytes_items(object, 0), objects_byte_cell_SIZEOF};
    case objects_kind_SHORTS:
      return {objects_shorts_items(object, 0), objects_short_cell_SIZEOF};
    case objects_kind_INTS:
      return {objects_ints_items(object, 0), objects_int_cell_SIZEOF};
    case objects_kind_LONGS:
      return {objects_longs_items(object, 0), objects_long_cell_SIZEOF};
    default:
      return {objects_references_items(object, 0), objects_reference_cell_SIZEOF};
  }
}

u32 assign_hash(objects_object_t* object) {
  while (model_hash_of(object) == 0) {
    // A Weyl sequence: its low bits take every value before any comes again.
    model_set_hash(object, machine().hash_seed += 0x9E3779B9U);
  }
  return model_hash_of(object);
}

}  // namespace vm
