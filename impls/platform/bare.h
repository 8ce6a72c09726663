#ifndef SDEVM_BARE_H
#define SDEVM_BARE_H

#include "platform_private.h"

inline constinit machine_state_t* bare_machine = nullptr;

static inline machine_state_t* bare_current(void) {
  return bare_machine;
}

static inline void bare_set_current(machine_state_t* machine) {
  bare_machine = machine;
}

static inline uint32_t bare_stride(void) {
  return 32;
}

#endif
