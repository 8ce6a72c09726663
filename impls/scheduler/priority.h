#ifndef SDEVM_PRIORITY_H
#define SDEVM_PRIORITY_H

#include "scheduler_private.h"

static inline uint8_t priority_greatest(void) {
  return scheduler_GREATEST_ORDINARY + scheduler_REAL_TIME_LEVELS;
}

static inline bool priority_is_interrupted(const machine_state_t* machine) {
  return __atomic_load_n(machine_state_at_is_interrupted(machine), __ATOMIC_RELAXED);
}

#endif
