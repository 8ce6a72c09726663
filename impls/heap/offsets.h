// References that count granules from the heap's origin. The first granule holds no object.
#ifndef SDEVM_OFFSETS_H
#define SDEVM_OFFSETS_H

#include "heap_private.h"
#include "machine.h"
#include "model.h"
#include "platform.h"

static inline heap_state_t* current_heap(void) {
  return machine_state_at_heap(platform_current());
}

// No more than 1 GB on a 32-bit processor, and 2^31 granules on any.
static inline size_t offset_capacity(void) {
  const uint64_t granules = sizeof(model_bits_t) < 4 ? UINT16_MAX + 1U : 1U << 31;
  const uint64_t bytes = granules * model_granule_SIZEOF;
  return bytes < SIZE_MAX / 4 ? static_cast<size_t>(bytes) : SIZE_MAX / 4;
}

static inline objects_object_t* offset_locate(char* origin, objects_reference_t reference) {
  return reinterpret_cast<objects_object_t*>(origin +
                                             size_t{reference.bits} * model_granule_SIZEOF);
}

static inline model_bits_t offset_from(const char* origin, const void* object) {
  const auto bytes = static_cast<size_t>(static_cast<const char*>(object) - origin);
  return static_cast<model_bits_t>(bytes / model_granule_SIZEOF);
}

static inline model_bits_t offset_encode(void* object) {
  return object != nullptr ? offset_from(heap_state_get_origin(current_heap()), object) : 0;
}

static inline void* offset_decode(model_bits_t bits) {
  return bits != 0 ? offset_locate(heap_state_get_origin(current_heap()), {bits}) : nullptr;
}

static inline void* offset_take(heap_state_t* heap, size_t bytes, objects_reference_t* reference) {
  char* object = heap_state_get_top(heap);
  if (bytes > static_cast<size_t>(heap_state_get_limit(heap) - object)) [[unlikely]] {
    return nullptr;
  }
  heap_state_set_top(heap, object + bytes);
  reference->bits = offset_from(heap_state_get_origin(heap), object);
  return object;
}

#endif
