// Bit-fields, and numbers in another byte order.
#ifndef SDE_BITS_H
#define SDE_BITS_H

#include "access.h"

// For integers of N bits. A field has from 1 to N of them.
#define SDE_DEFINE_BITS(N)                                                                        \
  SDE_SHARED_CELL(sde_aligned##N, uint##N##_t v);                                                 \
  SDE_UNALIGNED_CELL(sde_unaligned##N, uint##N##_t v);                                            \
  SDE_ALWAYS_INLINE int##N##_t sde_int##N(int##N##_t value) {                                     \
    return value;                                                                                 \
  }                                                                                               \
  SDE_ALWAYS_INLINE uint##N##_t sde_mask##N(unsigned width) {                                     \
    return (uint##N##_t)(UINT##N##_MAX >> ((N) - width));                                         \
  }                                                                                               \
  SDE_ALWAYS_INLINE uint##N##_t sde_field##N(uint##N##_t word, unsigned shift, unsigned width) {  \
    return (uint##N##_t)((uint##N##_t)(word >> shift) & sde_mask##N(width));                      \
  }                                                                                               \
  SDE_ALWAYS_INLINE uint##N##_t sde_shifted##N(uint##N##_t value, unsigned shift) {               \
    return (uint##N##_t)((value + 0U) << shift);                                                  \
  }                                                                                               \
  SDE_ALWAYS_INLINE uint##N##_t sde_with_field##N(uint##N##_t word, unsigned shift,               \
                                                  unsigned width, uint##N##_t value) {            \
    const uint##N##_t others = (uint##N##_t) ~sde_shifted##N(sde_mask##N(width), shift);          \
    return (uint##N##_t)((word & others) | sde_shifted##N(sde_field##N(value, 0, width), shift)); \
  }                                                                                               \
  SDE_ALWAYS_INLINE int##N##_t sde_signed_field##N(uint##N##_t word, unsigned shift,              \
                                                   unsigned width) {                              \
    return (int##N##_t)((int##N##_t)sde_shifted##N(word, (N) - shift - width) >> ((N) - width));  \
  }

SDE_DEFINE_BITS(8)
SDE_DEFINE_BITS(16)
SDE_DEFINE_BITS(32)
SDE_DEFINE_BITS(64)

// A value for a bit-field that is narrower than its type, checked.
#if SDE_CHECKS
SDE_INLINE uint64_t sde_fits_unsigned(unsigned width, const char* message, uint64_t value) {
  SDE_CHECK(value == sde_field64(value, 0, width), message);
  return value;
}
SDE_INLINE uint64_t sde_fits_signed(unsigned width, const char* message, uint64_t value) {
  SDE_CHECK((int64_t)value == sde_signed_field64(value, 0, width), message);
  return value;
}
#define SDE_FITS_UNSIGNED(width, what, ...) \
  sde_fits_unsigned(width, what ": the value does not fit its bits", (uint64_t)(+(__VA_ARGS__)))
#define SDE_FITS_SIGNED(width, what, ...) \
  sde_fits_signed(width, what ": the value does not fit its bits", (uint64_t)(+(__VA_ARGS__)))
#else
#define SDE_FITS_UNSIGNED(width, what, ...) (__VA_ARGS__)
#define SDE_FITS_SIGNED(width, what, ...) (__VA_ARGS__)
#endif

SDE_ALWAYS_INLINE void sde_copy_bits(void* to, const void* from, unsigned mask) {
  unsigned char* byte = (unsigned char*)to;
  *byte = (unsigned char)((*byte & ~mask) | (*(const unsigned char*)from & mask));
}

SDE_ALWAYS_INLINE void sde_clear_bits(void* address, unsigned mask) {
  const unsigned char zero = 0;
  sde_copy_bits(address, &zero, mask);
}

// Compilers turn these into one instruction where the processor has one.
SDE_ALWAYS_INLINE uint16_t sde_swap16(uint16_t value) {
  return (uint16_t)(sde_shifted16(value, 8) | value >> 8);
}

#if defined(__GNUC__) || defined(__clang__)
#define sde_swap32 __builtin_bswap32
#define sde_swap64 __builtin_bswap64
#else
SDE_INLINE uint32_t sde_swap32(uint32_t value) {
  return (uint32_t)sde_swap16((uint16_t)value) << 16 | sde_swap16((uint16_t)(value >> 16));
}

SDE_INLINE uint64_t sde_swap64(uint64_t value) {
  return (uint64_t)sde_swap32((uint32_t)value) << 32 | sde_swap32((uint32_t)(value >> 32));
}
#endif

#define SDE_DEFINE_FLOAT(N, type)                                 \
  SDE_ALWAYS_INLINE type sde_f##N##_from_bits(uint##N##_t bits) { \
    type value;                                                   \
    sde_copy(&value, &bits, sizeof value);                        \
    return value;                                                 \
  }                                                               \
  SDE_ALWAYS_INLINE uint##N##_t sde_bits_from_f##N(type value) {  \
    uint##N##_t bits = 0;                                         \
    sde_copy(&bits, &value, sizeof value);                        \
    return bits;                                                  \
  }

SDE_DEFINE_FLOAT(32, float)
SDE_DEFINE_FLOAT(64, double)

#endif
