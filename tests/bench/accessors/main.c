// Runs each loop both ways from the same bytes, and fails unless results and bytes agree.
#include "bench.h"
#include "loops.h"

enum { COUNT = 1000, BYTES = 24 * COUNT, SIDE = 40 };

static _Alignas(16) unsigned char memory[BYTES];

uint32_t mix_in(uint32_t hash, uint32_t item) {
  return (hash ^ item) * 31;
}

static uint32_t checksum(uint32_t hash) {
  for (size_t index = 0; index < BYTES; index += 4) {
    uint32_t word;
    sde_copy(&word, memory + index, sizeof word);
    hash = mix_in(hash, word);
  }
  return hash;
}

// Small numbers in every half word, so that no sum overflows.
static void fill_bytes(void) {
  uint32_t state = 1;
  for (size_t index = 0; index < BYTES; index += 2) {
    state = state * 1664525 + 1013904223;
    memory[index] = (unsigned char)(state >> 24);
    memory[index + 1] = 0;
  }
  SDE_FORGET_TYPES();
}

static void fill_list(void) {
  bench_node_t* nodes = bench_node_view(memory, BYTES);
  for (size_t index = 0; index < COUNT; ++index) {
    bench_node_set_next(&nodes[index], index + 1 < COUNT ? &nodes[index + 1] : NULL);
  }
}

static void fill_counters(void) {
  bench_counters_set_size((void*)memory, 16);
}

static void fill_variants(void) {
  bench_variant_t* all = bench_variant_view(memory, BYTES);
  for (size_t index = 0; index < COUNT; ++index) {
    bench_variant_select_kind(&all[index], (bench_kind_t)(index % 3));
    if (index % 3 == bench_kind_PAIR) {
      bench_variant_set_left(&all[index], (int16_t)index);
    }
  }
}

static void fill_code(void) {
  bench_code_shape_at(memory, BYTES, COUNT, COUNT, COUNT);
}

static void fill_matrix(void) {
  bench_matrix_shape_at(memory, BYTES, SIDE, SIDE);
}

static void fill_vector(void) {
  bench_vector_t* vector = bench_vector_init_at(memory, BYTES, COUNT);
  for (size_t index = 0; index < COUNT; ++index) {
    bench_vector_set_items(vector, index,
                           index % 3 == 0 ? bench_value_from_vector(vector)
                                          : bench_value_from_number((ptrdiff_t)index));
  }
}

static void fill_nothing(void) {}

// The counters find each loop as what runs between two instructions of this function.
__attribute__((noinline)) uint32_t measure(uint32_t (*loop)(void*, size_t)) {
  return loop(memory, COUNT) + 1;
}

static uint32_t run(void (*fill)(void), uint32_t (*loop)(void*, size_t)) {
  fill_bytes();
  fill();
  return checksum(measure(loop));
}

// The status is the number of the first loop that disagrees.
int main(void) {
  int number = 0;
#define COMPARE(name, fill)                                       \
  ++number;                                                       \
  if (run(fill, generated_##name) != run(fill, by_hand_##name)) { \
    return number;                                                \
  }
  FOR_EACH_LOOP(COMPARE)
  return 0;
}

#ifdef __ARM_ARCH_6M__
// Thumb code for the Cortex-M0, started as a Linux program so that qemu-arm can trace it.
__asm__(".global _start; .thumb_func; _start: bl main; movs r7, #1; svc 0");
#endif
