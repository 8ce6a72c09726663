#ifndef SDEVM_STANDARD_MODEL_H
#define SDEVM_STANDARD_MODEL_H

#include "objects_private.h"

static inline uint32_t standard_class_of(const objects_object_t* object) {
  return objects_object_get_identity_type(object);
}

static inline void standard_set_class(objects_object_t* object, uint32_t offset,
                                      const classes_class_t* /*record*/) {
  objects_object_set_identity_type(object, offset);
}

static inline uint32_t standard_hash_of(const objects_object_t* object) {
  return objects_object_get_identity_hash(object);
}

static inline void standard_set_hash(objects_object_t* object, uint32_t hash) {
  objects_object_set_identity_hash(object, hash % (1U << model_HASH_BITS));
}

static inline uint32_t standard_most_classes(void) {
  return INT32_MAX;
}

static inline const char* standard_name(void) {
  return "standard model";
}

#endif
