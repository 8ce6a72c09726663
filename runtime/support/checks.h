// Checks of indices, arms, alignment and ranges. They are on unless NDEBUG is defined, and
// SDE_CHECKS=0 or 1 overrides that. Define SDE_FAIL(message) to choose what a failure does.
#ifndef SDE_CHECKS_H
#define SDE_CHECKS_H

#include "compiler.h"

#ifndef SDE_CHECKS
#ifdef NDEBUG
#define SDE_CHECKS 0
#else
#define SDE_CHECKS 1
#endif
#endif

#if SDE_CHECKS

#ifndef SDE_FAIL
#if __STDC_HOSTED__
#include <stdio.h>
#define SDE_FAIL(message) (fputs(message, stderr), fputs("\n", stderr), SDE_LIBC(abort)())
#else
#define SDE_FAIL(message) __builtin_trap()
#endif
#endif

SDE_INLINE void sde_fail(const char* message) {
  (void)message;
  SDE_FAIL(message);
}

#define SDE_CHECK(condition, message) (SDE_UNLIKELY(!(condition)) ? sde_fail(message) : (void)0)

#else
#define SDE_CHECK(condition, message) ((void)0)
#endif

#endif
