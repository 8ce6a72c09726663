// An arena hands out the caller's memory in order, and takes it back only all at once.
#ifndef SDE_ARENA_H
#define SDE_ARENA_H

#include "allocator.h"

SDE_BEGIN_C

typedef struct sde_arena {
  char* begin;
  char* next;
  char* end;
} sde_arena;

// Without memory the arena is empty, whatever the size.
SDE_INLINE void sde_arena_init(sde_arena* arena, void* memory, size_t size) {
  arena->begin = (char*)memory;
  arena->next = arena->begin;
  arena->end = memory == NULL ? NULL : arena->begin + size;
  SDE_POISON(memory, memory == NULL ? 0 : size);
}

// Gives the memory back to the caller. Needed only under AddressSanitizer.
SDE_INLINE void sde_arena_finish(sde_arena* arena) {
  SDE_UNPOISON(arena->begin, (size_t)(arena->end - arena->begin));
}

// The bytes in use, to reset to later.
SDE_INLINE size_t sde_arena_mark(const sde_arena* arena) {
  return (size_t)(arena->next - arena->begin);
}

// Frees all that was allocated since the mark. Mark 0 is the start.
SDE_INLINE void sde_arena_reset(sde_arena* arena, size_t mark) {
  const size_t used = sde_arena_mark(arena);
  SDE_CHECK(mark <= used, "sde_arena_reset: the arena was already reset past this mark");
  if (mark < used) {
    arena->next = arena->begin + mark;
    SDE_POISON(arena->next, used - mark);
  }
}

SDE_INLINE void* sde_arena_allocate(void* state, size_t size, size_t alignment) {
  sde_arena* arena = (sde_arena*)state;
  const size_t padding = (size_t)(0 - (uintptr_t)arena->next) & (alignment - 1);
  const size_t room = (size_t)(arena->end - arena->next);
  if (SDE_UNLIKELY(size > SIZE_MAX - alignment || padding + size > room)) {
    return NULL;
  }
  char* memory = arena->next + padding;
  arena->next = memory + size;
  SDE_UNPOISON(memory, size);
  return memory;
}

SDE_INLINE void sde_arena_release(void* state, void* memory, size_t size, size_t alignment) {
  (void)state;
  (void)alignment;
  SDE_REQUIRE_LIVE(memory);
  SDE_POISON(memory, size);
}

SDE_ALWAYS_INLINE sde_allocator sde_arena_allocator(sde_arena* arena) {
  const sde_allocator allocator = {sde_arena_allocate, sde_arena_release, arena};
  return allocator;
}

SDE_END_C

#endif
