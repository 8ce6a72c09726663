// Memory that held one type holds another next. Each function gets its old object and its
// allocator apart, so only the rules of aliasing stop a compiler from reordering their accesses.
#include "expect.h"
#include "things.h"

#define OPAQUE __attribute__((noinline))

SDE_ALIGNAS(16) static char buffer[256];
static volatile size_t length = 4;

OPAQUE float through_the_pool(sde_pool* pool, things_ints_t* old, int32_t* last) {
  things_ints_set_b(old, 7);
  *last = things_ints_get_b(old);
  things_ints_delete(sde_pool_allocator(pool), old);
  things_floats_t* fresh = things_floats_new(sde_pool_allocator(pool));
  things_floats_set_a(fresh, 1);
  things_floats_set_b(fresh, things_floats_get_b(fresh) + 2);
  return things_floats_get_b(fresh);
}

// A loop invites the compiler to sink the old type's store below the new type's.
OPAQUE things_floats_t* through_the_arena(sde_arena* arena, things_ints_t* old, size_t rounds) {
  things_floats_t* fresh = NULL;
  for (size_t round = 0; round < rounds; ++round) {
    sde_arena_reset(arena, 0);
    (void)things_ints_new(sde_arena_allocator(arena));
    things_ints_set_a(old, (int32_t)round + 1);
    things_ints_set_b(old, (int32_t)round + 1);
    sde_arena_reset(arena, 0);
    fresh = things_floats_new(sde_arena_allocator(arena));
    things_floats_set_a(fresh, 1);
    things_floats_set_b(fresh, 2);
  }
  return fresh;
}

OPAQUE things_floats_t* in_place(void* memory, things_ints_t* old, size_t rounds) {
  things_floats_t* fresh = NULL;
  for (size_t round = 0; round < rounds; ++round) {
    (void)things_ints_init_at(memory, things_ints_SIZEOF);
    things_ints_set_a(old, (int32_t)round + 1);
    things_ints_set_b(old, (int32_t)round + 1);
    fresh = things_floats_init_at(memory, things_floats_SIZEOF);
    things_floats_set_a(fresh, 1);
    things_floats_set_b(fresh, 2);
  }
  return fresh;
}

OPAQUE int32_t as_lists(sde_pool* pool, things_int_list_t* old, things_float_list_t** fresh) {
  const size_t count = things_int_list_lengthof_items(old);
  int32_t sum = 0;
  for (size_t index = 0; index < count; ++index) {
    sum += things_int_list_get_items(old, index);
    things_int_list_set_items(old, index, -1);
  }
  things_int_list_delete(sde_pool_allocator(pool), old);
  *fresh = things_float_list_new(sde_pool_allocator(pool), count);
  things_float_list_set_items(*fresh, 1, 3);
  return sum;
}

static void expect_floats(const things_floats_t* floats) {
  EXPECT((const void*)floats == buffer);
  EXPECT(things_floats_get_a(floats) == 1 && things_floats_get_b(floats) == 2);
}

// Hides that two pointers are the same.
static void* unknown(void* address) {
  void* volatile hidden = address;
  return hidden;
}

int main(void) {
  sde_pool pool;
  sde_pool_init(&pool, buffer, sizeof buffer);
  int32_t last = 0;
  EXPECT(through_the_pool(&pool, things_ints_new(sde_pool_allocator(&pool)), &last) == 2);
  EXPECT(last == 7);
  expect_floats((const things_floats_t*)unknown(buffer));

  things_int_list_t* ints = things_int_list_new(sde_pool_allocator(&pool), length);
  const uintptr_t address = (uintptr_t)ints;
  things_int_list_set_items(ints, 1, 5);
  things_float_list_t* floats = NULL;
  EXPECT(as_lists(&pool, ints, &floats) == 5 && (uintptr_t)floats == address);
  EXPECT(things_float_list_get_items(floats, 0) == 0);
  EXPECT(things_float_list_get_items(floats, 1) == 3);

  sde_arena arena;
  sde_arena_init(&arena, buffer, sizeof buffer);
  expect_floats(through_the_arena(&arena, (things_ints_t*)unknown(buffer), length));
  expect_floats(in_place(unknown(buffer), (things_ints_t*)unknown(buffer), length));
  return passed();
}
