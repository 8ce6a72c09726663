// What C11 and C++17, and compilers with and without GNU extensions, spell differently.
#ifndef SDE_COMPILER_H
#define SDE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SDE_BEGIN_C extern "C" {
#define SDE_END_C }
#define SDE_ALIGNAS(bytes) alignas(bytes)
#define SDE_ALIGNOF(type) alignof(type)
#define SDE_ASSERT(condition, message) static_assert(condition, message)
#else
#define SDE_BEGIN_C
#define SDE_END_C
#define SDE_ALIGNAS(bytes) _Alignas(bytes)
#define SDE_ALIGNOF(type) _Alignof(type)
#define SDE_ASSERT(condition, message) _Static_assert(condition, message)
#endif

#if defined(__GNUC__) || defined(__clang__)
#define SDE_INLINE static inline __attribute__((__unused__))
#define SDE_MAY_ALIAS __attribute__((__may_alias__))
#define SDE_EXTENSION __extension__
#define SDE_TYPEOF(...) __typeof__(__VA_ARGS__)
#define SDE_UNLIKELY(condition) __builtin_expect(condition, 0)
#define SDE_ASSUME_ALIGNED(address, bytes) __builtin_assume_aligned(address, bytes)
#define SDE_LIBC(function) __builtin_##function
// Memory may have had another type before this point.
#define SDE_FORGET_TYPES() __asm__ __volatile__("" ::: "memory")
#define SDE_UNALIGNED_CELL(name, ...)                              \
  typedef struct __attribute__((__packed__, __may_alias__)) name { \
    __VA_ARGS__;                                                   \
  } name
#else
#include <stdlib.h>
#include <string.h>
#define SDE_INLINE static inline
#define SDE_MAY_ALIAS
#define SDE_EXTENSION
#define SDE_TYPEOF(...) typeof(__VA_ARGS__)
#define SDE_UNLIKELY(condition) (condition)
#define SDE_ASSUME_ALIGNED(address, bytes) (address)
#define SDE_LIBC(function) function
#define SDE_FORGET_TYPES() ((void)0)
#define SDE_UNALIGNED_CELL(name, ...)            \
  _Pragma("pack(push, 1)") typedef struct name { \
    __VA_ARGS__;                                 \
  } name;                                        \
  _Pragma("pack(pop)") struct name
#endif

// For what is cheap only once its constant arguments, or a function passed to it, are known.
#ifdef __OPTIMIZE__
#define SDE_ALWAYS_INLINE SDE_INLINE __attribute__((__always_inline__))
#else
#define SDE_ALWAYS_INLINE SDE_INLINE
#endif

// GCC takes a pointer to const as a read, and would warn of an object that is still to be filled.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 11
#define SDE_READS_NO_OBJECT __attribute__((__access__(__none__, 1)))
#else
#define SDE_READS_NO_OBJECT
#endif

// GCC lets a store change the type of memory. clang may move the old type's accesses past it.
#ifdef __clang__
#define SDE_BEFORE_REUSE() SDE_FORGET_TYPES()
#else
#define SDE_BEFORE_REUSE() ((void)0)
#endif

#if defined(__BYTE_ORDER__) && defined(__ORDER_BIG_ENDIAN__)
#define SDE_IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
#else
#define SDE_IS_BIG_ENDIAN 0
#endif

// Stops a header from compiling for a processor that would lay its types out differently.
#define SDE_REQUIRE_TARGET(name, big_endian, pointer, align_pointer, align16, align32, align64, \
                           has_f64)                                                             \
  SDE_ASSERT(SDE_IS_BIG_ENDIAN == (big_endian) && sizeof(void*) == (pointer) &&                 \
                 sizeof(size_t) == (pointer) && sizeof(sde_fnptr) == (pointer) &&               \
                 SDE_ALIGNOF(void*) == (align_pointer) && SDE_ALIGNOF(uint16_t) == (align16) && \
                 SDE_ALIGNOF(uint32_t) == (align32) && SDE_ALIGNOF(float) == (align32) &&       \
                 SDE_ALIGNOF(uint64_t) == (align64) &&                                          \
                 (!(has_f64) || (sizeof(double) == 8 && SDE_ALIGNOF(double) == (align64))),     \
             "this header was generated for " name "; run sdec with the right --target")

#define SDE_REQUIRE_LAYOUT(T)                                                  \
  SDE_ASSERT(sizeof(T##_t) == T##_SIZEOF && SDE_ALIGNOF(T##_t) == T##_ALIGNOF, \
             #T "_t does not have the size and alignment that sdec gave it")

SDE_BEGIN_C
typedef void (*sde_fnptr)(void);
SDE_END_C

#endif
