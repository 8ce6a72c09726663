// What objects.idl asks of an object's class: its kind, its size and its references.
#ifndef SDEVM_OBJECT_SHAPES_H
#define SDEVM_OBJECT_SHAPES_H

#include "classes.h"
#include "machine.h"
#include "model.h"
#include "platform.h"

static inline const void* sdevm_record(uint32_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): an image and the records after it are two blocks.
  return reinterpret_cast<const void*>(machine_state_get_records(platform_current()) + offset);
}

static inline const classes_class_t* sdevm_class_of(const objects_object_t* object) {
  return static_cast<const classes_class_t*>(sdevm_record(model_class_of(object)));
}

static inline size_t sdevm_kind_of(const objects_object_t* object) {
  return classes_class_get_kind(sdevm_class_of(object));
}

static inline size_t sdevm_field_bytes(const objects_instance_t* instance) {
  const classes_class_t* type = sdevm_class_of(objects_instance_as_object(instance));
  return classes_class_get_instance_end(type) - objects_instance_OFFSETOF_fields;
}

[[gnu::always_inline]] static inline void sdevm_visit_fields(objects_instance_t* instance,
                                                             sde_visitor visit, void* context) {
  const classes_class_t* type = sdevm_class_of(objects_instance_as_object(instance));
  const auto* offsets =
      static_cast<const classes_list_t*>(sdevm_record(classes_class_get_reference_fields(type)));
  const uint32_t count = classes_list_get_length(offsets);
  for (uint32_t index = 0; index < count; ++index) {
    void* cell = reinterpret_cast<char*>(instance) + classes_list_get_items(offsets, index);
    if (!objects_reference_cell_visit_refs(cell, visit, context, nullptr)) {
      return;
    }
  }
}

#endif
