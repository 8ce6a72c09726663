// The counts of references from the heap and from roots. Those from stacks are left out, so an
// object whose count is 0 is only a suspect. One that finds the list full waits for the trace.
#ifndef SDEVM_COUNTS_H
#define SDEVM_COUNTS_H

#include "objects_private.h"
#include "offsets.h"

static inline void counting_suspect(heap_state_t* heap, objects_object_t* object) {
  objects_reference_t* next = heap_state_get_next_suspect(heap);
  if (!objects_object_get_marks_is_suspect(object) && next != heap_state_get_suspects_end(heap)) {
    objects_object_set_marks_is_suspect(object, true);
    next->bits = offset_from(heap_state_get_origin(heap), object);
    heap_state_set_next_suspect(heap, next + 1);
  }
}

static inline void counting_raise(void* object) {
  if (object != nullptr && objects_object_get_marks_count(object) != heap_STUCK) {
    objects_object_set_marks_count(object, objects_object_get_marks_count(object) + 1U);
  }
}

static inline void counting_lower(void* object) {
  if (object != nullptr && objects_object_get_marks_count(object) != heap_STUCK) {
    objects_object_set_marks_count(object, objects_object_get_marks_count(object) - 1U);
    if (objects_object_get_marks_count(object) == 0) {
      counting_suspect(current_heap(), static_cast<objects_object_t*>(object));
    }
  }
}

static inline void counting_barrier(void* /*owner*/, sde_slot slot, void* value) {
  counting_raise(value);
  counting_lower(sde_slot_get(slot));
}

static inline void* counting_take(heap_state_t* heap, size_t bytes,
                                  objects_reference_t* reference) {
  const bool is_full = heap_state_get_next_suspect(heap) == heap_state_get_suspects_end(heap);
  void* object = is_full ? nullptr : offset_take(heap, bytes, reference);
  if (object != nullptr) {
    counting_suspect(heap, static_cast<objects_object_t*>(object));
  }
  return object;
}

#endif
