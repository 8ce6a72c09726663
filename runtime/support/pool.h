// A pool carves the caller's memory into blocks of a few sizes, and keeps a list of the free ones
// of each class. Blocks are never split or joined. Any block on a list suits any request of its
// class, so nothing is searched, and fresh memory is taken only when the class has no free block.
#ifndef SDE_POOL_H
#define SDE_POOL_H

#include "arena.h"

SDE_BEGIN_C

// The classes, in the order of their lists:
//   small  each size up to 32 units, aligned to one unit
//   wide   each even size up to 32 units, aligned to two, as a double needs on 32-bit ARM
//   large  four sizes to each further power of two, aligned to two units
// An object that shrinks therefore only ever moves to a class whose alignment it has.
#define SDE_POOL_UNIT sizeof(void*)
#define SDE_POOL_SMALL_UNITS 32U
#define SDE_POOL_FIRST_WIDE SDE_POOL_SMALL_UNITS
#define SDE_POOL_FIRST_LARGE (SDE_POOL_FIRST_WIDE + SDE_POOL_SMALL_UNITS / 2)
// The largest small block has 2^6, 2^7 or 2^8 bytes, and the largest of all PTRDIFF_MAX + 1.
#define SDE_POOL_DOUBLINGS (sizeof(size_t) * 8 - 7 - SDE_POOL_UNIT / 4)
#define SDE_POOL_CLASSES (SDE_POOL_FIRST_LARGE + 4 * SDE_POOL_DOUBLINGS)

SDE_SHARED_CELL(sde_pool_link, void* v);

typedef struct sde_pool {
  sde_arena fresh;
  void* free_blocks[SDE_POOL_CLASSES];
} sde_pool;

typedef struct sde_pool_class {
  size_t index;
  size_t size;
} sde_pool_class;

SDE_INLINE void sde_pool_init(sde_pool* pool, void* memory, size_t size) {
  sde_arena_init(&pool->fresh, memory, size);
  for (size_t index = 0; index < SDE_POOL_CLASSES; ++index) {
    pool->free_blocks[index] = NULL;
  }
}

// Gives the memory back to the caller. Needed only under AddressSanitizer.
SDE_INLINE void sde_pool_finish(sde_pool* pool) {
  sde_arena_finish(&pool->fresh);
}

// The size is from 1 to PTRDIFF_MAX, and the alignment at most two units.
SDE_ALWAYS_INLINE sde_pool_class sde_pool_class_of(size_t size, size_t alignment) {
  const size_t last_unit = (size - 1) / SDE_POOL_UNIT;
  sde_pool_class kind = {last_unit, (last_unit + 1) * SDE_POOL_UNIT};
  if (SDE_UNLIKELY(last_unit >= SDE_POOL_SMALL_UNITS)) {
    size_t step = SDE_POOL_SMALL_UNITS / 4 * SDE_POOL_UNIT;
    size_t last_step = (size - 1) / step;
    kind.index = SDE_POOL_FIRST_LARGE;
    for (; last_step >= 8; last_step /= 2) {
      step *= 2;
      kind.index += 4;
    }
    kind.index += last_step - 4;
    kind.size = (last_step + 1) * step;
  } else if (alignment > SDE_POOL_UNIT) {
    kind.index = SDE_POOL_FIRST_WIDE + last_unit / 2;
    kind.size = ((last_unit | 1) + 1) * SDE_POOL_UNIT;
  }
  return kind;
}

// A free block holds the address of the next.
SDE_ALWAYS_INLINE void* sde_pool_pop(sde_pool* pool, size_t index) {
  void* block = pool->free_blocks[index];
  SDE_UNPOISON(block, sizeof block);
  pool->free_blocks[index] = SDE_LOAD(sde_pool_link, block);
  return block;
}

SDE_ALWAYS_INLINE void sde_pool_push(sde_pool* pool, size_t index, void* block) {
  SDE_UNPOISON(block, sizeof block);
  SDE_STORE(sde_pool_link, block, pool->free_blocks[index]);
  pool->free_blocks[index] = block;
}

// Kept apart so that each `new` holds only the few instructions that reuse a block.
SDE_OUT_OF_LINE void* sde_pool_carve(sde_pool* pool, size_t size, size_t alignment) {
  return sde_arena_allocate(&pool->fresh, size, alignment);
}

SDE_ALWAYS_INLINE void* sde_pool_take(sde_pool* pool, size_t size, size_t alignment) {
  if (SDE_UNLIKELY(size - 1 >= (size_t)PTRDIFF_MAX)) {
    return NULL;
  }
  const sde_pool_class kind = sde_pool_class_of(size, alignment);
  const size_t units = kind.index < SDE_POOL_FIRST_WIDE ? 1 : 2;
  void* block = SDE_UNLIKELY(pool->free_blocks[kind.index] == NULL)
                    ? sde_pool_carve(pool, kind.size, units * SDE_POOL_UNIT)
                    : sde_pool_pop(pool, kind.index);
  if (block != NULL) {
    SDE_POISON(block, kind.size);
    SDE_UNPOISON(block, size);
  }
  return block;
}

SDE_INLINE void* sde_pool_allocate(void* state, size_t size, size_t alignment) {
  sde_pool* pool = (sde_pool*)state;
  if (alignment <= 2 * SDE_POOL_UNIT) {
    return sde_pool_take(pool, size, alignment);
  }
  const size_t padded = sde_padded_size(size, alignment);
  char* block = (char*)sde_pool_take(pool, padded, 1);
  char* memory = (char*)sde_align_within(block, alignment);
  if (memory != NULL) {
    SDE_POISON(memory + size, padded - size - (size_t)(memory - block));
  }
  return memory;
}

SDE_INLINE void sde_pool_release(void* state, void* memory, size_t size, size_t alignment) {
  SDE_REQUIRE_LIVE(memory);
  if (alignment > 2 * SDE_POOL_UNIT) {
    memory = sde_block_around(memory);
    size = sde_padded_size(size, alignment);
    alignment = 1;
  }
  const sde_pool_class kind = sde_pool_class_of(size, alignment);
  sde_pool_push((sde_pool*)state, kind.index, memory);
  SDE_POISON(memory, kind.size);
}

SDE_ALWAYS_INLINE sde_allocator sde_pool_allocator(sde_pool* pool) {
  const sde_allocator allocator = {sde_pool_allocate, sde_pool_release, pool};
  return allocator;
}

SDE_END_C

#endif
