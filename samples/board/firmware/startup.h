#ifndef STARTUP_H
#define STARTUP_H

#include <stddef.h>

// The most of the C stack that has been in use.
size_t stack_bytes_used(void);

static inline void mask_interrupts(void) {
  __asm__ volatile("cpsid i" ::: "memory");
}

static inline void unmask_interrupts(void) {
  __asm__ volatile("cpsie i\n isb" ::: "memory");
}

#endif
