// Seeded random sequences of allocations, releases, shrinks and resets, against a list of what
// should be live.
#include <string.h>

#include "expect.h"

#ifndef SEEDS
#define SEEDS 20
#endif
#define STEPS 1000
#define MOST_LIVE 48
#define UNIT sizeof(void*)

typedef struct object {
  char* memory;
  size_t size;
  size_t alignment;
  unsigned char fill;
} object;

// Small enough that sequences run out of it.
static char buffer[1024 * UNIT];
static object live[MOST_LIVE];
static size_t live_count;
static unsigned long refusals;
static unsigned long reuses;
static uint32_t random_state;

static size_t below(size_t limit) {
  random_state = random_state * 1664525U + 1013904223U;
  return (size_t)(random_state >> 16) % limit;
}

static object random_request(void) {
  const size_t most = below(8) == 0 ? 100 * UNIT : 6 * UNIT;
  object request = {NULL, 0, 0, 0};
  request.size = 1 + below(most);
  request.alignment = (size_t)1 << below(below(4) == 0 ? 8 : 4);
  request.fill = (unsigned char)(1 + below(255));
  return request;
}

static void admit(object fresh) {
  const uintptr_t begin = (uintptr_t)fresh.memory;
  EXPECT(begin % fresh.alignment == 0);
  EXPECT(is_filled(fresh.memory, fresh.size, 0));
  for (size_t index = 0; index < live_count; ++index) {
    const uintptr_t other = (uintptr_t)live[index].memory;
    EXPECT(begin + fresh.size <= other || other + live[index].size <= begin);
  }
  memset(fresh.memory, fresh.fill, fresh.size);
  live[live_count++] = fresh;
}

static object retire(size_t index) {
  const object old = live[index];
  EXPECT(is_filled(old.memory, old.size, old.fill));
  live[index] = live[--live_count];
  return old;
}

static void release(sde_allocator allocator, size_t index) {
  const object old = retire(index);
  sde_delete(allocator, old.memory, old.size, old.alignment);
}

// The model knows each address: the first aligned one after the bytes in use.
static void run_arena(char* begin, size_t capacity) {
  size_t marks[MOST_LIVE];
  size_t used = 0;
  sde_arena arena;
  sde_arena_init(&arena, begin, capacity);
  for (int step = 0; step < STEPS; ++step) {
    EXPECT(sde_arena_mark(&arena) == used);
    if (live_count == MOST_LIVE || (live_count > 0 && below(30) == 0)) {
      const size_t kept = below(live_count);
      while (live_count > kept) {
        retire(live_count - 1);
      }
      used = marks[kept];
      sde_arena_reset(&arena, used);
      continue;
    }
    object request = random_request();
    size_t offset = used;
    while (((uintptr_t)begin + offset) % request.alignment != 0) {
      ++offset;
    }
    request.memory = (char*)sde_new(sde_arena_allocator(&arena), request.size, request.alignment);
    if (offset + request.size > capacity) {
      EXPECT(request.memory == NULL);
      ++refusals;
      continue;
    }
    EXPECT(request.memory == begin + offset);
    marks[live_count] = used;
    used = offset + request.size;
    admit(request);
  }
  while (live_count > 0) {
    release(sde_arena_allocator(&arena), 0);
  }
  sde_arena_finish(&arena);
}

// The objects must lie in the given bytes, unless there are none.
static void run_releasing(sde_allocator allocator, const char* begin, size_t capacity) {
  for (int step = 0; step < STEPS; ++step) {
    const size_t action = below(16);
    if (live_count == 0 || (action < 8 && live_count < MOST_LIVE)) {
      object request = random_request();
      request.memory = (char*)sde_new(allocator, request.size, request.alignment);
      if (request.memory == NULL) {
        ++refusals;
        continue;
      }
      EXPECT(begin == NULL ||
             (request.memory >= begin && request.memory + request.size <= begin + capacity));
      admit(request);
    } else if (action == 8) {
      object* shrinking = &live[below(live_count)];
      shrinking->size = 1 + below(shrinking->size);
    } else if (action == 9) {
      // What was just released can be had again, however full the allocator is.
      object again = retire(below(live_count));
      sde_delete(allocator, again.memory, again.size, again.alignment);
      again.memory = (char*)sde_new(allocator, again.size, again.alignment);
      EXPECT(again.memory != NULL);
      admit(again);
      ++reuses;
    } else {
      release(allocator, below(live_count));
    }
  }
  while (live_count > 0) {
    release(allocator, 0);
  }
}

static void run_pool(char* begin, size_t capacity) {
  static sde_pool pool;
  sde_pool_init(&pool, begin, capacity);
  run_releasing(sde_pool_allocator(&pool), begin, capacity);
  sde_pool_finish(&pool);
}

static void run_seeds(void (*run)(char* begin, size_t capacity)) {
  refusals = 0;
  for (uint32_t seed = 0; seed < SEEDS; ++seed) {
    random_state = seed;
    const size_t start = below(32);
    const size_t capacity = sizeof buffer / (seed % 2 == 0 ? 4 : 1) - start - below(32);
    memset(buffer, 0xAA, sizeof buffer);
    run(buffer + start, capacity);
    EXPECT(is_filled(buffer, start, 0xAA));
    EXPECT(is_filled(buffer + start + capacity, sizeof buffer - start - capacity, 0xAA));
  }
  EXPECT(refusals > 0);
}

int main(void) {
  run_seeds(run_arena);
  run_seeds(run_pool);
  EXPECT(reuses > 0);
  for (uint32_t seed = 0; seed < SEEDS; ++seed) {
    random_state = seed;
    run_releasing(sde_heap(), NULL, 0);
  }
  return passed();
}
