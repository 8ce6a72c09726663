#ifndef SDEVM_HOSTED_H
#define SDEVM_HOSTED_H

#include "platform_private.h"

// Each thread of the host may run a machine of its own.
[[gnu::tls_model("initial-exec")]] inline constinit thread_local machine_state_t* hosted_machine =
    nullptr;

static inline machine_state_t* hosted_current(void) {
  return hosted_machine;
}

static inline void hosted_set_current(machine_state_t* machine) {
  hosted_machine = machine;
}

static inline uint32_t hosted_stride(void) {
  return 2048;
}

#endif
