// Java's objects, as the machine handles them.
#pragma once

#include <bit>

#include "core/records.hpp"

namespace vm {

using Ref = objects_reference_t;
using Cell = objects_reference_cell_t;

inline constexpr usize kGranule = model_granule_SIZEOF;

VM_INLINE bool is_null(Ref reference) {
  return reference.bits == 0;
}

VM_INLINE Ref reference_from(u64 bits) {
  return {static_cast<model_bits_t>(bits)};
}

VM_INLINE Ref load(const Cell* cell) {
  return objects_reference_cell_get_value(cell);
}

VM_INLINE void store(Cell* cell, Ref value) {
  objects_reference_cell_set_value(cell, value);
}

// The address holds until the next allocation. The verifier vouches for the shape.
template <typename Shape = objects_object_t>
VM_INLINE Shape* locate(char* origin, Ref reference) {
  return reinterpret_cast<Shape*>(heap_locate(origin, reference));
}

template <typename Shape = objects_object_t>
VM_INLINE Shape* locate(Ref reference) {
  return locate<Shape>(machine().heap.origin, reference);
}

inline Class class_of(Ref reference) {
  return {model_class_of(locate(reference))};
}

inline u32 length_of(Ref array) {
  return objects_array_get_length(locate<objects_array_t>(array));
}

// Right for an array that is half moved too.
VM_INLINE u32 whole_length(const Machine& vm, char* origin, Ref array) {
  const u32 length = objects_array_get_length(locate<objects_array_t>(origin, array));
  if (length == 0) [[unlikely]] {
    return heap_moving_length(&vm.heap, array);
  }
  return length;
}

inline usize instance_bytes(Class type) {
  return round_up<usize>(classes_class_get_instance_end(type.record()), kGranule);
}

// More than any heap holds, if it is more than the processor can address.
inline constexpr usize kTooManyBytes = SIZE_MAX / 2 / kGranule * kGranule;

VM_INLINE usize array_bytes(objects_kind_t kind, u32 length) {
  usize bytes = 0;
  switch (kind) {
    case objects_kind_BYTES:
      bytes = objects_bytes_size_for(length);
      break;
    case objects_kind_SHORTS:
      bytes = objects_shorts_size_for(length);
      break;
    case objects_kind_INTS:
      bytes = objects_ints_size_for(length);
      break;
    case objects_kind_LONGS:
      bytes = objects_longs_size_for(length);
      break;
    default:
      bytes = objects_references_size_for(length);
  }
  return bytes != 0 ? round_up(bytes, kGranule) : kTooManyBytes;
}

// Null if the heap must be refilled first.
VM_INLINE Ref try_new_object(Machine& vm, u32 type, usize bytes) {
  Ref reference = {};
  if (void* memory = heap_take(&vm.heap, bytes, &reference)) {
    model_set_class(static_cast<objects_object_t*>(memory), type,
                    record_at<classes_class_t>(vm.records, type));
  }
  return reference;
}

VM_INLINE Ref try_new_array(Machine& vm, u32 type, u32 length, usize bytes) {
  const Ref array = try_new_object(vm, type, bytes);
  if (!is_null(array)) {
    // Every kind of array keeps its length in their common base.
    objects_bytes_shape_at(locate(array), kTooManyBytes, length);
  }
  return array;
}

// As objects_object_visit_refs with no pause. GCC does not inline a visitor through the wrapper
// that lets a @trace function pause, so this calls the instances' function itself.
VM_INLINE void visit_references(objects_object_t* object, sde_visitor visit, void* context) {
  if (objects_instance_t* instance = objects_instance_from_object(object)) {
    sdevm_visit_fields(instance, visit, context);
  } else {
    objects_object_visit_refs(object, visit, context, nullptr);
  }
}

// An array's elements as bytes.
struct Elements {
  char* first;
  usize size;

  char* at(i32 index) const { return first + static_cast<usize>(index) * size; }
};

Elements elements_of(Ref array);

inline u16* chars_of(Ref array) {
  return reinterpret_cast<u16*>(objects_shorts_at_items(locate<objects_shorts_t>(array), 0));
}

inline char* bytes_of(Ref array) {
  return objects_bytes_items(locate<objects_bytes_t>(array), 0);
}

u32 assign_hash(objects_object_t* object);

VM_INLINE u32 identity_hash(Ref reference) {
  objects_object_t* object = locate(reference);
  const u32 hash = model_hash_of(object);
  return hash != 0 ? hash : assign_hash(object);
}

}  // namespace vm
