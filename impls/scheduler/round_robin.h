#ifndef SDEVM_ROUND_ROBIN_H
#define SDEVM_ROUND_ROBIN_H

#include "scheduler_private.h"

static inline uint8_t round_robin_greatest_priority(void) {
  return scheduler_GREATEST_ORDINARY;
}

// An event waits for the end of the turn.
static inline bool round_robin_is_interrupted(const machine_state_t* /*machine*/) {
  return false;
}

#endif
