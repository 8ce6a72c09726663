// The functions that the `references` blocks name.
#ifndef RANDOM_STORAGE_H
#define RANDOM_STORAGE_H

#include <stddef.h>
#include <stdint.h>

// References lead only to these, and nothing reads them. Number 0 stands for NULL.
enum { TARGETS = 60, TARGET_SIZE = 16 };
extern char targets[TARGETS * TARGET_SIZE];

#define TARGET(number) ((number) == 0 ? NULL : (void*)(targets + (number) * TARGET_SIZE))

// The division is unsigned because simavr 1.6 misreads a signed one: it skips `adiw r24, 15` as if
// that were two words long.
static inline int number_of(const void* target) {
  return target == NULL ? 0 : (int)((size_t)((const char*)target - targets) / TARGET_SIZE);
}

// Each encoding reaches the top bit of its storage.
static inline uint16_t to_offset16(void* target) {
  return (uint16_t)((unsigned)number_of(target) * 1108U);
}

static inline void* from_offset16(uint16_t stored) {
  return TARGET(stored / 1108U);
}

static inline uint32_t to_offset32(void* target) {
  return (uint32_t)number_of(target) * UINT32_C(72796048);
}

static inline void* from_offset32(uint32_t stored) {
  return TARGET(stored / UINT32_C(72796048));
}

// A handle has no bits to spare at either end.
static inline uint16_t to_handle(void* target) {
  return (uint16_t)(target == NULL ? 0 : UINT16_MAX - (unsigned)number_of(target) + 1);
}

static inline void* from_handle(uint16_t stored) {
  return stored == 0 ? NULL : TARGET(UINT16_MAX - stored + 1);
}

#endif
