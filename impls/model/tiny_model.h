#ifndef SDEVM_TINY_MODEL_H
#define SDEVM_TINY_MODEL_H

#include "machine.h"
#include "objects_private.h"
#include "platform.h"

static inline uint32_t tiny_class_of(const objects_object_t* object) {
  return machine_state_get_classes(platform_current())[objects_object_get_identity_number(object)];
}

static inline void tiny_set_class(objects_object_t* object, uint32_t /*offset*/,
                                  const classes_class_t* record) {
  objects_object_set_identity_number(object,
                                     static_cast<uint16_t>(classes_class_get_number(record)));
}

static inline uint32_t tiny_hash_of(const objects_object_t* object) {
  return objects_object_get_identity_hash(object);
}

static inline void tiny_set_hash(objects_object_t* object, uint32_t hash) {
  objects_object_set_identity_hash(object, hash % (1U << model_HASH_BITS));
}

static inline uint32_t tiny_most_classes(void) {
  return UINT16_MAX;
}

static inline const char* tiny_name(void) {
  return "tiny model";
}

#endif
