// What the random programs call. Its functions are compiled apart, so that an optimiser sees only
// the generated code.
#ifndef RANDOM_HARNESS_H
#define RANDOM_HARNESS_H

#include <float.h>
#include <math.h>
#include <string.h>

#include "sde.h"
#include "storage.h"

#define TEST static __attribute__((noinline))
#define ALIGNED(alignment) __attribute__((aligned(alignment)))
#define GREATER(one, other) ((one) > (other) ? (one) : (other))
#define CHECK(...) ((__VA_ARGS__) ? (void)0 : fail(__LINE__))

_Noreturn void fail(long line);
_Noreturn void finish(void);

typedef void (*any_function)(void);

// Hides a value from the optimiser.
size_t opaque(size_t value);

// Bytes

typedef enum byte_order {
  BIG_ORDER,
  LITTLE_ORDER,
  HOST_ORDER = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? BIG_ORDER : LITTLE_ORDER
} byte_order;

uint64_t load_bytes(const char* address, size_t size, byte_order order);
void store_bytes(char* address, size_t size, byte_order order, uint64_t value);
uint64_t load_bits(const char* address, unsigned first, unsigned width, byte_order order);
// The pattern of seed 0 is all zero.
void fill_pattern(char* address, size_t size, unsigned seed);
bool has_pattern(const char* address, size_t size, unsigned seed);
bool overlap(const char* one, size_t one_size, const char* other, size_t other_size);
// The six bits of `top` give the sign and the highest bits of the fraction.
double some_nan(uint64_t top);

// Blocks of exactly the size asked for, and not zeroed

void* new_block(size_t size, size_t alignment);
void free_block(void* start);
size_t block_size(const void* start);
bool all_blocks_are_free(void);
// Its `release` requires the size and alignment that the block was made with.
sde_allocator exact_allocator(void);

// A claim succeeds if its bytes are aligned, inside the object, and not yet claimed.
void start_claims(const void* object, size_t size, size_t alignment);
bool claim(const char* address, size_t size, size_t alignment);

typedef const void* (*viewer)(const void* memory, size_t size);
bool views_just_the_whole(const void* object, size_t size, viewer view);

#define DEFINE_VIEW(name, type)                       \
  const void* name(const void* memory, size_t size) { \
    return type##_view(memory, size);                 \
  }

// The functions that types name

extern char answer_context;
extern int questions;
extern size_t derived_length;
extern size_t derived_tag;

#define DEFINE_ANSWER(name)            \
  static size_t answer_of_##name;      \
  size_t name(void* context) {         \
    CHECK(context == &answer_context); \
    ++questions;                       \
    return answer_of_##name;           \
  }

#define DEFINE_DERIVED(name, type, answer) \
  size_t name(const type##_t* object) {    \
    CHECK(object != NULL);                 \
    return answer;                         \
  }

// References. `kind` tells a plain slot, 0, from those of each word. Each `..._as_expected` uses
// up the expectations before it.

void expect_slot(const void* address, int kind, int target);
// Visits at once, and then with a pause and a move of the object after every slot.
bool visits_are_as_expected(void* object, size_t size, sde_walker walk);
bool move_to_next(void* context, sde_slot slot);

void expect_old(const void* address, int kind, int target);
void expect_new(const void* address, int kind, int target);
bool barrier_was_as_expected(const void* owner);

#define DEFINE_WALKER(name, type)                                                 \
  bool name(void* object, sde_visitor visit, void* context, sde_cursor* cursor) { \
    return type##_visit_refs((type##_t*)object, visit, context, cursor);          \
  }

#endif
