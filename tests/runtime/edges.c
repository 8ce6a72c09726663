// The pool's size classes, and every allocator at the ends of its range, for any width of size_t.
#include <string.h>

#include "expect.h"

#define UNIT sizeof(void*)
#define LARGEST ((size_t)PTRDIFF_MAX)

SDE_ALIGNAS(64) static char buffer[2048];
static sde_pool pool;
static sde_arena arena;

// Walks the classes from one boundary to the next, and so meets them all.
static size_t walk_classes(size_t alignment, bool* is_used) {
  size_t count = 0;
  for (size_t least = 1; least <= LARGEST; ++count) {
    const sde_pool_class kind = sde_pool_class_of(least, alignment);
    const size_t most = kind.size < LARGEST ? kind.size : LARGEST;
    EXPECT(kind.index < SDE_POOL_CLASSES);
    EXPECT(kind.size >= least && kind.size % alignment == 0);
    EXPECT(kind.size - least < (least <= 32 * UNIT ? alignment : least / 4));
    EXPECT(sde_pool_class_of(most, alignment).index == kind.index);
    EXPECT(sde_pool_class_of(most, alignment).size == kind.size);
    // Only the large classes serve both alignments.
    EXPECT(is_used[kind.index] == (alignment > UNIT && least > 32 * UNIT));
    is_used[kind.index] = true;
    least = most + 1;
  }
  return count;
}

static void classes_cover_every_size_with_no_list_to_spare(void) {
  static bool is_used[SDE_POOL_CLASSES];
  const size_t ordinary = walk_classes(UNIT, is_used);
  EXPECT(walk_classes(2 * UNIT, is_used) == ordinary - 16);
  EXPECT(is_filled(is_used, sizeof is_used, true));
}

static void huge_requests_are_refused(sde_allocator allocator) {
  const size_t sizes[] = {LARGEST / 2, LARGEST - 64,  LARGEST - 1,  LARGEST,
                          LARGEST + 1, SIZE_MAX - 64, SIZE_MAX - 1, SIZE_MAX};
  for (size_t alignment = 1; alignment != 0; alignment *= 2) {
    for (size_t index = 0; index < COUNT(sizes); ++index) {
      EXPECT(sde_new(allocator, sizes[index], alignment) == NULL);
    }
  }
  void* object = sde_new(allocator, 8, 1);
  EXPECT(object != NULL);
  sde_delete(allocator, object, 8, 1);
}

static void padding_never_wraps(void) {
  EXPECT(sde_padded_size(LARGEST - 63 - UNIT, 64) == LARGEST);
  EXPECT(sde_padded_size(LARGEST - 62 - UNIT, 64) == 0);
  EXPECT(sde_padded_size(SIZE_MAX, 64) == 0);
  EXPECT(sde_padded_size(1, LARGEST + 1) == 0);
  EXPECT(sde_heap_allocate(NULL, SIZE_MAX, 64) == NULL);
  EXPECT(sde_heap_allocate(NULL, LARGEST + 1, LARGEST + 1) == NULL);
}

static void no_memory_gives_no_objects(void* memory, size_t size) {
  sde_arena_init(&arena, memory, size);
  sde_pool_init(&pool, memory, size);
  EXPECT(sde_new(sde_arena_allocator(&arena), 1, 1) == NULL);
  EXPECT(sde_new(sde_pool_allocator(&pool), 1, 1) == NULL);
  EXPECT(sde_new(sde_pool_allocator(&pool), 1, 64) == NULL);
  sde_arena_reset(&arena, 0);
  EXPECT(sde_arena_mark(&arena) == 0);
  sde_arena_finish(&arena);
  sde_pool_finish(&pool);
}

static size_t count_until_full(sde_allocator allocator, size_t size, size_t alignment) {
  size_t count = 0;
  while (sde_new(allocator, size, alignment) != NULL) {
    ++count;
  }
  return count;
}

static void an_odd_buffer_is_used_to_its_last_byte_and_no_further(size_t start, size_t size) {
  const size_t first_unit = (start + UNIT - 1) / UNIT;
  const size_t end_unit = (start + size) / UNIT;
  const size_t whole_units = end_unit > first_unit ? end_unit - first_unit : 0;
  memset(buffer, 0xAA, 64);

  sde_pool_init(&pool, buffer + start, size);
  EXPECT(count_until_full(sde_pool_allocator(&pool), UNIT, 1) == whole_units);
  sde_pool_finish(&pool);

  sde_arena_init(&arena, buffer + start, size);
  EXPECT(count_until_full(sde_arena_allocator(&arena), UNIT, UNIT) == whole_units);
  sde_arena_reset(&arena, 0);
  EXPECT(count_until_full(sde_arena_allocator(&arena), 1, 1) == size);
  sde_arena_finish(&arena);

  EXPECT(is_filled(buffer, start, 0xAA));
  EXPECT(is_filled(buffer + start + size, 64 - start - size, 0xAA));
}

// A pool that took fresh memory whenever a list's first block was misaligned would run dry here.
static void mixed_alignments_of_one_size_reach_a_steady_state(size_t alignment) {
  const size_t size = 4 * UNIT;
  sde_pool_init(&pool, buffer + UNIT, sizeof buffer - UNIT);
  const sde_allocator allocator = sde_pool_allocator(&pool);
  for (int round = 0; round < 100; ++round) {
    void* plain = sde_new(allocator, size, 1);
    sde_delete(allocator, plain, size, 1);
    void* aligned = sde_new(allocator, size, alignment);
    plain = sde_new(allocator, size, 1);
    EXPECT(aligned != NULL && plain != NULL);
    sde_delete(allocator, aligned, size, alignment);
    sde_delete(allocator, plain, size, 1);
  }
  EXPECT(sde_new(allocator, sizeof buffer / 2, 1) != NULL);
  sde_pool_finish(&pool);
}

int main(void) {
  classes_cover_every_size_with_no_list_to_spare();
  padding_never_wraps();

  sde_arena_init(&arena, buffer, sizeof buffer);
  huge_requests_are_refused(sde_arena_allocator(&arena));
  sde_arena_finish(&arena);
  sde_pool_init(&pool, buffer, sizeof buffer);
  huge_requests_are_refused(sde_pool_allocator(&pool));
  sde_pool_finish(&pool);

  no_memory_gives_no_objects(NULL, 0);
  no_memory_gives_no_objects(NULL, 100);
  no_memory_gives_no_objects(buffer, 0);
  for (size_t start = 0; start <= 2 * UNIT; ++start) {
    for (size_t size = 0; size <= 4 * UNIT; ++size) {
      an_odd_buffer_is_used_to_its_last_byte_and_no_further(start, size);
    }
  }
  for (size_t alignment = 2 * UNIT; alignment <= 64; alignment *= 2) {
    mixed_alignments_of_one_size_reach_a_steady_state(alignment);
  }
  return passed();
}
