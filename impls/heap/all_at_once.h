// For a collector that does all its work when an allocation asks.
#ifndef SDEVM_ALL_AT_ONCE_H
#define SDEVM_ALL_AT_ONCE_H

#include "heap_private.h"

static inline bool at_once_has_work(bool /*is_due*/) {
  return false;
}

static inline void at_once_step(void) {}

static inline uint32_t at_once_moving_length(const heap_state_t* /*heap*/,
                                             objects_reference_t /*array*/) {
  return 0;
}

static inline void* at_once_moving_element(const heap_state_t* /*heap*/, size_t /*bytes*/) {
  return nullptr;
}

static inline bool at_once_settle(objects_reference_t /*array*/) {
  return false;
}

static inline void at_once_ignore(threads_thread_t* /*thread*/) {}

static inline void at_once_leaving(threads_thread_t* /*thread*/, uint32_t /*position*/) {}

#endif
