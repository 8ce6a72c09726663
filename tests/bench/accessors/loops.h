// The loops that are compared. generated.c and by_hand.c each define all of them, over the same
// bytes, under the prefixes generated_ and by_hand_.
#ifndef LOOPS_H
#define LOOPS_H

#include <stddef.h>
#include <stdint.h>

// The name, and what fills the memory that it gets.
#define FOR_EACH_LOOP(X)                \
  X(fields_update, fill_nothing)        \
  X(fields_list, fill_list)             \
  X(fields_beside_array, fill_counters) \
  X(bits_read, fill_nothing)            \
  X(bits_write, fill_nothing)           \
  X(bits_decode, fill_nothing)          \
  X(bits_encode, fill_nothing)          \
  X(union_read, fill_variants)          \
  X(union_write, fill_variants)         \
  X(dynamic_first, fill_code)           \
  X(dynamic_second, fill_code)          \
  X(dynamic_third, fill_code)           \
  X(dynamic_matrix, fill_matrix)        \
  X(packed_big_endian, fill_nothing)    \
  X(word_arithmetic, fill_vector)       \
  X(word_visit, fill_vector)            \
  X(service_call, fill_nothing)

#define DECLARE_LOOP(name, fill)                         \
  uint32_t generated_##name(void* memory, size_t count); \
  uint32_t by_hand_##name(void* memory, size_t count);
FOR_EACH_LOOP(DECLARE_LOOP)

#endif
