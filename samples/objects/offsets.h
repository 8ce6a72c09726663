// References as distances from the start of the heap, where no object lies.
#ifndef OFFSETS_H
#define OFFSETS_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

extern char heap_memory[];

static inline uint16_t to_offset(void* object) {
  const ptrdiff_t offset = object == NULL ? 0 : (char*)object - heap_memory;
  assert(offset >= 0 && offset <= UINT16_MAX);
  return (uint16_t)offset;
}

static inline void* from_offset(uint16_t offset) {
  return offset == 0 ? NULL : heap_memory + offset;
}

#endif
