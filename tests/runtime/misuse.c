// Makes the one mistake that its arguments name: an allocator, a type and what to do wrong.
#include <string.h>

#include "expect.h"
#include "things.h"

SDE_ALIGNAS(256) static char buffer[4096];
static sde_arena arena;
static sde_pool pool;

static bool is(const char* argument, const char* word) {
  return strcmp(argument, word) == 0;
}

static void touch(void* object, size_t offset) {
  ((volatile char*)object)[offset] = 1;
}

static void* create(sde_allocator allocator, bool is_tile) {
  return is_tile ? (void*)things_tile_new(allocator, 20) : (void*)things_text_new(allocator, 19);
}

static void destroy(sde_allocator allocator, bool is_tile, void* object) {
  if (is_tile) {
    things_tile_delete(allocator, object);
  } else {
    things_text_delete(allocator, object);
  }
}

static void* give_misaligned(void* state, size_t size, size_t alignment) {
  (void)size;
  return (char*)state + alignment / 2;
}

int main(int argc, char** argv) {
  EXPECT(argc == 4);
  const bool is_pool = is(argv[1], "pool");
  const bool is_tile = is(argv[2], "tile");
  const char* mistake = argv[3];
  const size_t size = 21;
  sde_pool_init(&pool, buffer, sizeof buffer / 2);
  sde_arena_init(&arena, buffer + sizeof buffer / 2, sizeof buffer / 2);
  const sde_allocator allocator = is_pool ? sde_pool_allocator(&pool) : sde_arena_allocator(&arena);

  // The pool's second object is a block that was free.
  destroy(allocator, is_tile, create(allocator, is_tile));
  const size_t mark = sde_arena_mark(&arena);
  void* object = create(allocator, is_tile);
  touch(object, size - 1);
  say("set up\n");
  fflush(stdout);

  if (is(mistake, "past-the-end")) {
    touch(object, size);
  } else if (is(mistake, "never-allocated")) {
    touch(object, 1024);
  } else if (is(mistake, "first-byte-after-delete")) {
    destroy(allocator, is_tile, object);
    touch(object, 0);
  } else if (is(mistake, "last-byte-after-delete")) {
    destroy(allocator, is_tile, object);
    touch(object, size - 1);
  } else if (is(mistake, "delete-twice")) {
    // Unlike a dynamic type's, this release reads no length from the object.
    destroy(allocator, is_tile, object);
    sde_delete(allocator, object, size, is_tile ? things_tile_ALIGNOF : things_text_ALIGNOF);
  } else if (is(mistake, "after-reset")) {
    sde_arena_reset(&arena, mark);
    touch(object, 8);
  } else if (is(mistake, "stale-mark")) {
    sde_arena_reset(&arena, 0);
    sde_arena_reset(&arena, mark);
  } else if (is(mistake, "misaligned")) {
    const sde_allocator faulty = {give_misaligned, NULL, buffer};
    create(faulty, is_tile);
  }
  sde_pool_finish(&pool);
  sde_arena_finish(&arena);
  memset(buffer, 0, sizeof buffer);
  return passed();
}
