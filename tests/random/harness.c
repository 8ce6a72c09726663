#define _POSIX_C_SOURCE 200112L

#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

// The simulator prints what the serial port sends, and ends when nothing can wake the processor.
static _Noreturn void stop(const char* message, int status) {
  (void)status;
  UCSR0B = 1 << TXEN0;
  for (; *message != '\0'; ++message) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)*message;
  }
  cli();
  sleep_enable();
  for (;;) {
    sleep_cpu();
  }
}
#else
static _Noreturn void stop(const char* message, int status) {
  fputs(message, stdout);
  fflush(stdout);
  _Exit(status);
}
#endif

void fail(long line) {
  char message[32];
  snprintf(message, sizeof message, "failed at line %ld\n", line);
  stop(message, 1);
}

void finish(void) {
  stop("all passed\n", 0);
}

char answer_context;
int questions;
size_t derived_length;
size_t derived_tag;

size_t opaque(size_t value) {
  return value;
}

uint64_t load_bytes(const char* address, size_t size, byte_order order) {
  uint64_t value = 0;
  for (size_t i = 0; i < size; ++i) {
    value = value << 8 | (uint8_t)address[order == BIG_ORDER ? i : size - 1 - i];
  }
  return value;
}

void store_bytes(char* address, size_t size, byte_order order, uint64_t value) {
  for (size_t i = 0; i < size; ++i) {
    address[order == BIG_ORDER ? size - 1 - i : i] = (char)(value >> 8 * i);
  }
}

uint64_t load_bits(const char* address, unsigned first, unsigned width, byte_order order) {
  uint64_t value = 0;
  for (unsigned i = 0; i < width; ++i) {
    const unsigned at = first + (order == BIG_ORDER ? i : width - 1 - i);
    const uint64_t byte = (uint8_t)address[at / 8];
    value = value << 1 | (byte >> (order == BIG_ORDER ? 7 - at % 8 : at % 8) & 1);
  }
  return value;
}

static char pattern(size_t index, unsigned seed) {
  return (char)(seed * (2 * index + 1));
}

void fill_pattern(char* address, size_t size, unsigned seed) {
  for (size_t i = 0; i < size; ++i) {
    address[i] = pattern(i, seed);
  }
}

bool has_pattern(const char* address, size_t size, unsigned seed) {
  for (size_t i = 0; i < size; ++i) {
    if (address[i] != pattern(i, seed)) {
      return false;
    }
  }
  return true;
}

bool overlap(const char* one, size_t one_size, const char* other, size_t other_size) {
  return one < other + other_size && other < one + one_size;
}

#if DBL_MANT_DIG == 53
double some_nan(uint64_t top) {
  const uint64_t bits = (top >> 5) << 63 | UINT64_C(0x7FF) << 52 | (top & 31) << 47 | 16;
  double value = 0;
  memcpy(&value, &bits, sizeof value);
  return value;
}
#endif

typedef struct block {
  char* start;
  size_t size;
  size_t alignment;
} block;

static block blocks[4];

static block* find_block(const void* start) {
  for (size_t i = 0; i < sizeof blocks / sizeof *blocks; ++i) {
    if (blocks[i].start == start) {
      return &blocks[i];
    }
  }
  fail(-__LINE__);
}

enum { UNUSED_BYTE = 0x5A };

#ifdef __AVR__
enum { GUARD_SIZE = 4 };

static char* allocate(size_t size, size_t alignment) {
  static ALIGNED(32) char memory[6 * 1024];
  char* start = memory;
  for (size_t i = 0; i < sizeof blocks / sizeof *blocks; ++i) {
    if (blocks[i].start != NULL && blocks[i].start >= start) {
      start = blocks[i].start + blocks[i].size + GUARD_SIZE;
    }
  }
  start += -(uintptr_t)start % alignment;
  return size <= (size_t)(memory + sizeof memory - start) ? start : NULL;
}

static void release(void* start) {
  (void)start;
}
#else
// AddressSanitizer guards a block's end itself, against reads too.
#if defined(SANITIZED)
enum { GUARD_SIZE = 0 };
#else
enum { GUARD_SIZE = 8 };
#endif

static char* allocate(size_t size, size_t alignment) {
  void* start = NULL;
  return posix_memalign(&start, GREATER(alignment, sizeof start), size) == 0 ? start : NULL;
}

static void release(void* start) {
  free(start);
}
#endif

void* new_block(size_t size, size_t alignment) {
  const block made = {allocate(size + GUARD_SIZE, alignment), size, alignment};
  if (made.start == NULL) {
    fail(-__LINE__);
  }
  memset(made.start, UNUSED_BYTE, size + GUARD_SIZE);
  *find_block(NULL) = made;
  return made.start;
}

void free_block(void* start) {
  block* freed = find_block(start);
  for (size_t i = freed->size; i < freed->size + GUARD_SIZE; ++i) {
    if (freed->start[i] != UNUSED_BYTE) {
      fail(-__LINE__);
    }
  }
  freed->start = NULL;
  release(start);
}

size_t block_size(const void* start) {
  return find_block(start)->size;
}

bool all_blocks_are_free(void) {
  for (size_t i = 0; i < sizeof blocks / sizeof *blocks; ++i) {
    if (blocks[i].start != NULL) {
      return false;
    }
  }
  return true;
}

static void* allocate_exactly(void* state, size_t size, size_t alignment) {
  (void)state;
  return new_block(size, alignment);
}

static void release_exactly(void* state, void* memory, size_t size, size_t alignment) {
  (void)state;
  const block* freed = find_block(memory);
  if (freed->size != size || freed->alignment != alignment) {
    fail(-__LINE__);
  }
  free_block(memory);
}

sde_allocator exact_allocator(void) {
  const sde_allocator allocator = {allocate_exactly, release_exactly, NULL};
  return allocator;
}

static struct {
  const char* object;
  size_t size;
  size_t alignment;
  uint8_t taken[1024];
} claims;

void start_claims(const void* object, size_t size, size_t alignment) {
  if (size > 8 * sizeof claims.taken) {
    fail(-__LINE__);
  }
  claims.object = object;
  claims.size = size;
  claims.alignment = alignment;
  memset(claims.taken, 0, sizeof claims.taken);
}

bool claim(const char* address, size_t size, size_t alignment) {
  const size_t offset = (size_t)(address - claims.object);
  bool is_good = offset <= claims.size && size <= claims.size - offset && offset % alignment == 0 &&
                 alignment <= claims.alignment;
  for (size_t at = offset; is_good && at < offset + size; ++at) {
    const uint8_t bit = (uint8_t)(1U << at % 8);
    is_good = (claims.taken[at / 8] & bit) == 0;
    claims.taken[at / 8] |= bit;
  }
  return is_good;
}

bool views_just_the_whole(const void* object, size_t size, viewer view) {
  bool is_good = view(object, size) == object && view(NULL, size) == NULL;
  // Every length near either end, and some between.
  for (size_t part = 1; part < size; part += part < 48 || size - part < 24 ? 1 : 7) {
    void* start = new_block(part, find_block(object)->alignment);
    memcpy(start, object, part);
    is_good = is_good && view(start, part) == NULL;
    free_block(start);
  }
  return is_good;
}
