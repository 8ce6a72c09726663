// Arithmetic on sizes that remembers whether any step overflowed, went negative or had no result.
#ifndef SDE_SIZES_H
#define SDE_SIZES_H

#include "compiler.h"

typedef struct sde_size {
  size_t value;
  bool refused;
} sde_size;

SDE_ALWAYS_INLINE sde_size sde_size_unless(size_t value, bool refused) {
  const sde_size size = {value, refused};
  return size;
}

SDE_ALWAYS_INLINE sde_size sde_exact(size_t value) {
  return sde_size_unless(value, false);
}

SDE_ALWAYS_INLINE sde_size sde_refused(void) {
  return sde_size_unless(0, true);
}

SDE_ALWAYS_INLINE sde_size sde_from_unsigned(uint64_t value) {
  return sde_size_unless((size_t)value, (size_t)value != value);
}

SDE_ALWAYS_INLINE sde_size sde_from_signed(int64_t value) {
  return value < 0 ? sde_refused() : sde_from_unsigned((uint64_t)value);
}

#define SDE_DEFINE_OPERATOR(name, result, fails)                                        \
  SDE_ALWAYS_INLINE sde_size sde_##name(sde_size left, sde_size right) {                \
    const size_t a = left.value;                                                        \
    const size_t b = right.value;                                                       \
    return sde_size_unless((size_t)(result), left.refused || right.refused || (fails)); \
  }

SDE_ALWAYS_INLINE bool sde_product_overflows(size_t a, size_t b) {
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 5)
  size_t product;
  return __builtin_mul_overflow(a, b, &product);
#else
  return b != 0 && a > SIZE_MAX / b;
#endif
}

#define SDE_SIZE_BITS (sizeof(size_t) * 8)

SDE_DEFINE_OPERATOR(add, a + b, a > SIZE_MAX - b)
SDE_DEFINE_OPERATOR(subtract, a - b, a < b)
SDE_DEFINE_OPERATOR(multiply, (a * b), sde_product_overflows(a, b))
SDE_DEFINE_OPERATOR(divide, b == 0 ? 0 : a / b, b == 0)
SDE_DEFINE_OPERATOR(remainder, b == 0 ? 0 : a % b, b == 0)
SDE_DEFINE_OPERATOR(shift_left, a << b % SDE_SIZE_BITS, b >= SDE_SIZE_BITS || a > SIZE_MAX >> b)
SDE_DEFINE_OPERATOR(shift_right, a >> b % SDE_SIZE_BITS, b >= SDE_SIZE_BITS)
SDE_DEFINE_OPERATOR(less, a < b, false)
SDE_DEFINE_OPERATOR(less_equal, a <= b, false)
SDE_DEFINE_OPERATOR(greater, a > b, false)
SDE_DEFINE_OPERATOR(greater_equal, a >= b, false)
SDE_DEFINE_OPERATOR(equal, a == b, false)
SDE_DEFINE_OPERATOR(not_equal, a != b, false)
SDE_DEFINE_OPERATOR(bit_and, (a & b), false)
SDE_DEFINE_OPERATOR(bit_xor, a ^ b, false)
SDE_DEFINE_OPERATOR(bit_or, a | b, false)

SDE_ALWAYS_INLINE sde_size sde_negate(sde_size size) {
  return sde_subtract(sde_exact(0), size);
}

SDE_ALWAYS_INLINE sde_size sde_complement(sde_size size) {
  return sde_size_unless(~size.value, size.refused);
}

SDE_ALWAYS_INLINE sde_size sde_logical_not(sde_size size) {
  return sde_equal(size, sde_exact(0));
}

// As in C, the operand that is not chosen cannot fail.
SDE_ALWAYS_INLINE sde_size sde_choose(sde_size condition, sde_size then, sde_size otherwise) {
  const sde_size chosen = condition.value != 0 ? then : otherwise;
  return sde_size_unless(chosen.value, condition.refused || chosen.refused);
}

SDE_ALWAYS_INLINE sde_size sde_logical_and(sde_size left, sde_size right) {
  return sde_choose(left, sde_logical_not(sde_logical_not(right)), sde_exact(0));
}

SDE_ALWAYS_INLINE sde_size sde_logical_or(sde_size left, sde_size right) {
  return sde_choose(left, sde_exact(1), sde_logical_not(sde_logical_not(right)));
}

#define SDE_ALIGN_UP(size, alignment) (((size) + ((alignment) - 1U)) & ~(size_t)((alignment) - 1U))

SDE_ALWAYS_INLINE sde_size sde_align_up(sde_size size, size_t alignment) {
  return sde_bit_and(sde_add(size, sde_exact(alignment - 1)), sde_exact(~(alignment - 1)));
}

SDE_ALWAYS_INLINE bool sde_is_within(sde_size size, size_t limit) {
  return !size.refused && size.value <= limit && size.value <= (size_t)PTRDIFF_MAX;
}

SDE_ALWAYS_INLINE size_t sde_at_least_one(size_t size) {
  return size == 0 ? 1 : size;
}

// The bytes of an object, or 0 if it is refused or would pass the limit.
SDE_ALWAYS_INLINE size_t sde_object_size(sde_size size, size_t limit) {
  return sde_is_within(size, limit) ? sde_at_least_one(size.value) : 0;
}

// The size of an embedded object, from sde_object_size.
SDE_ALWAYS_INLINE sde_size sde_embedded(size_t size) {
  return sde_size_unless(size, size == 0);
}

#endif
