// References that index a table at the end of the heap, whose entries count granules from its
// origin. Each object's header holds its own handle.
#ifndef SDEVM_HANDLES_H
#define SDEVM_HANDLES_H

#include "heap_private.h"
#include "machine.h"
#include "model.h"
#include "objects_private.h"
#include "platform.h"
#include "sde_threads_private.h"

// In an entry that names the next free one.
#define SDEVM_FREE_HANDLE 0x80000000U

void incremental_shade(objects_reference_t reference);
void incremental_scan_caller(threads_thread_t* thread);
void incremental_move_on(void);

static inline heap_state_t* current_heap(void) {
  return machine_state_at_heap(platform_current());
}

static inline size_t handle_capacity(void) {
  const uint64_t entries = sizeof(model_bits_t) < 4 ? UINT16_MAX + 1U : 1U << 31;
  const uint64_t bytes = entries * sizeof(uint32_t);
  return bytes < SIZE_MAX / 4 ? static_cast<size_t>(bytes) : SIZE_MAX / 4;
}

static inline uint32_t* handle_entry(char* origin, size_t handle) {
  return reinterpret_cast<uint32_t*>(origin) + handle;
}

static inline void handle_point(char* origin, size_t handle, const char* object) {
  const auto bytes = static_cast<size_t>(object - origin);
  *handle_entry(origin, handle) = static_cast<uint32_t>(bytes / model_granule_SIZEOF);
}

static inline objects_object_t* handle_locate(char* origin, objects_reference_t reference) {
  const size_t granules = *handle_entry(origin, reference.bits);
  return reinterpret_cast<objects_object_t*>(origin + granules * model_granule_SIZEOF);
}

static inline model_bits_t handle_encode(void* object) {
  return object != nullptr ? objects_object_get_marks_handle(object) : 0;
}

static inline void* handle_decode(model_bits_t bits) {
  return bits != 0 ? handle_locate(heap_state_get_origin(current_heap()), {bits}) : nullptr;
}

// What was reachable when marking began gets marked, even if it is unlinked meanwhile.
static inline void snapshot_barrier(void* /*owner*/, sde_slot slot, void* /*value*/) {
  if (heap_state_get_is_marking(current_heap()) && sde_slot_bits(slot) != 0) [[unlikely]] {
    incremental_shade({static_cast<model_bits_t>(sde_slot_bits(slot))});
  }
}

static inline void* handle_take(heap_state_t* heap, size_t bytes, objects_reference_t* reference) {
  char* object = heap_state_get_top(heap);
  const uint32_t handle = heap_state_get_free_handle(heap);
  if (bytes > static_cast<size_t>(heap_state_get_limit(heap) - object) || handle == 0)
      [[unlikely]] {
    return nullptr;
  }
  char* origin = heap_state_get_origin(heap);
  heap_state_set_top(heap, object + bytes);
  heap_state_set_free_handle(heap, *handle_entry(origin, handle) & ~SDEVM_FREE_HANDLE);
  handle_point(origin, handle, object);
  reference->bits = static_cast<model_bits_t>(handle);
  void* header = object;
  objects_object_set_marks_handle(header, reference->bits);
  objects_object_set_marks_colour(header, heap_state_get_black(heap));
  return object;
}

static inline uint32_t handle_moving_length(const heap_state_t* heap, objects_reference_t array) {
  return array.bits == heap_state_get_moving_handle(heap) ? heap_state_get_moving_length(heap) : 0;
}

static inline void* handle_moving_element(const heap_state_t* heap, size_t bytes) {
  const bool is_moved = bytes < heap_state_get_moving_done(heap);
  return (is_moved ? heap_state_get_moving_to(heap) : heap_state_get_moving_from(heap)) + bytes;
}

static inline bool handle_settle(objects_reference_t array) {
  const bool is_moving = array.bits == heap_state_get_moving_handle(current_heap());
  if (is_moving) {
    incremental_move_on();
  }
  return is_moving;
}

// A frame is scanned before it runs again, since its slots have no barrier.
static inline void handle_leaving(threads_thread_t* thread, uint32_t position) {
  if (position == threads_thread_get_heap_floor(thread)) [[unlikely]] {
    incremental_scan_caller(thread);
  }
}

#endif
