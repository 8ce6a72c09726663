// Arithmetic for `@live` counts. Unlike a size, a count may pass through negative values, and must
// always have a result: it saturates, and a division by zero gives 0.
#ifndef SDE_COUNTS_H
#define SDE_COUNTS_H

#include "compiler.h"

typedef int64_t sde_count;

// The range is symmetric, so that no negation overflows.
#define SDE_MOST_COUNT INT64_MAX

SDE_ALWAYS_INLINE sde_count sde_count_from_unsigned(uint64_t value) {
  return value > (uint64_t)SDE_MOST_COUNT ? SDE_MOST_COUNT : (sde_count)value;
}

SDE_ALWAYS_INLINE sde_count sde_count_from_signed(int64_t value) {
  return value < -SDE_MOST_COUNT ? -SDE_MOST_COUNT : value;
}

SDE_ALWAYS_INLINE sde_count sde_count_add(sde_count a, sde_count b) {
  if (b > 0 ? a > SDE_MOST_COUNT - b : a < -SDE_MOST_COUNT - b) {
    return b > 0 ? SDE_MOST_COUNT : -SDE_MOST_COUNT;
  }
  return a + b;
}

SDE_ALWAYS_INLINE sde_count sde_count_multiply(sde_count a, sde_count b) {
  if (b != 0 && (a < 0 ? -a : a) > SDE_MOST_COUNT / (b < 0 ? -b : b)) {
    return (a < 0) == (b < 0) ? SDE_MOST_COUNT : -SDE_MOST_COUNT;
  }
  return a * b;
}

SDE_ALWAYS_INLINE sde_count sde_count_shift_left(sde_count a, sde_count b) {
  return sde_count_multiply(a, b > 62 ? SDE_MOST_COUNT : (sde_count)1 << (b < 0 ? 0 : b));
}

#define SDE_DEFINE_COUNT_OPERATOR(name, result)                            \
  SDE_ALWAYS_INLINE sde_count sde_count_##name(sde_count a, sde_count b) { \
    return sde_count_from_signed(result);                                  \
  }

SDE_DEFINE_COUNT_OPERATOR(subtract, sde_count_add(a, -b))
SDE_DEFINE_COUNT_OPERATOR(divide, b == 0 ? 0 : a / b)
SDE_DEFINE_COUNT_OPERATOR(remainder, b == 0 ? 0 : a % b)
SDE_DEFINE_COUNT_OPERATOR(shift_right, a >> (b > 63 ? 63 : (b < 0 ? 0 : b)))
SDE_DEFINE_COUNT_OPERATOR(less, a < b)
SDE_DEFINE_COUNT_OPERATOR(less_equal, a <= b)
SDE_DEFINE_COUNT_OPERATOR(greater, a > b)
SDE_DEFINE_COUNT_OPERATOR(greater_equal, a >= b)
SDE_DEFINE_COUNT_OPERATOR(equal, a == b)
SDE_DEFINE_COUNT_OPERATOR(not_equal, a != b)
SDE_DEFINE_COUNT_OPERATOR(bit_and, (a & b))
SDE_DEFINE_COUNT_OPERATOR(bit_xor, a ^ b)
SDE_DEFINE_COUNT_OPERATOR(bit_or, a | b)
SDE_DEFINE_COUNT_OPERATOR(logical_and, (a != 0 && b != 0))
SDE_DEFINE_COUNT_OPERATOR(logical_or, a != 0 || b != 0)

SDE_ALWAYS_INLINE sde_count sde_count_negate(sde_count a) {
  return -a;
}
SDE_ALWAYS_INLINE sde_count sde_count_complement(sde_count a) {
  return sde_count_subtract(-1, a);
}
SDE_ALWAYS_INLINE sde_count sde_count_logical_not(sde_count a) {
  return a == 0;
}

SDE_ALWAYS_INLINE sde_count sde_count_choose(sde_count condition, sde_count a, sde_count b) {
  return condition != 0 ? a : b;
}

// How many elements of an array are traced.
SDE_ALWAYS_INLINE size_t sde_live(sde_count count, size_t length) {
  if (count < 0) {
    return 0;
  }
  return (uint64_t)count < length ? (size_t)count : length;
}

#endif
