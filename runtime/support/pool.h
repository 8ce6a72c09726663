// A pool carves the caller's memory into blocks of a few sizes, and keeps a list of the free ones
// of each size. Blocks have no header, and are never split or joined.
#ifndef SDE_POOL_H
#define SDE_POOL_H

#include "arena.h"

SDE_BEGIN_C

// Sizes go up by one pointer as far as 32 of them, and then by a quarter of each power of two.
#define SDE_POOL_UNIT sizeof(void*)
#define SDE_POOL_EXACT_CLASSES 32U
#define SDE_POOL_CLASSES (SDE_POOL_EXACT_CLASSES + 4 * (sizeof(size_t) * 8 - 6))

SDE_SHARED_CELL(sde_pool_link, void*);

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

// The size is from 1 to PTRDIFF_MAX.
SDE_ALWAYS_INLINE sde_pool_class sde_pool_class_of(size_t size) {
  size_t units = (size - 1) / SDE_POOL_UNIT;
  sde_pool_class result = {units, (units + 1) * SDE_POOL_UNIT};
  if (SDE_UNLIKELY(units >= SDE_POOL_EXACT_CLASSES)) {
    size_t doublings = 0;
    for (units /= 8; units >= 8; units /= 2) {
      ++doublings;
    }
    result.index = SDE_POOL_EXACT_CLASSES + 4 * doublings + (units - 4);
    result.size = ((units + 1) * 8 * SDE_POOL_UNIT) << doublings;
  }
  return result;
}

// A free block holds the address of the next, and is poisoned but while that is used.
SDE_ALWAYS_INLINE void* sde_pool_next(void* block) {
  SDE_UNPOISON(block, sizeof(void*));
  void* next = SDE_LOAD(sde_pool_link, block);
  SDE_POISON(block, sizeof(void*));
  return next;
}

SDE_ALWAYS_INLINE void sde_pool_set_next(void* block, void* next) {
  SDE_UNPOISON(block, sizeof(void*));
  SDE_STORE(sde_pool_link, block, next);
  SDE_POISON(block, sizeof(void*));
}

// The first free block is missing or misaligned: takes fresh memory, or else a later block.
SDE_INLINE void* sde_pool_find(sde_pool* pool, sde_pool_class kind, size_t alignment) {
  void* block = sde_arena_allocate(&pool->fresh, kind.size, alignment);
  if (block != NULL) {
    SDE_POISON(block, kind.size);
    return block;
  }
  for (void* before = pool->free_blocks[kind.index]; before != NULL; before = block) {
    block = sde_pool_next(before);
    if (block != NULL && sde_is_aligned(block, alignment)) {
      sde_pool_set_next(before, sde_pool_next(block));
      return block;
    }
  }
  return NULL;
}

SDE_INLINE void* sde_pool_allocate(void* state, size_t size, size_t alignment) {
  sde_pool* pool = (sde_pool*)state;
  if (SDE_UNLIKELY(size - 1 >= (size_t)PTRDIFF_MAX)) {
    return NULL;
  }
  const sde_pool_class kind = sde_pool_class_of(size);
  const bool is_ordinary = alignment <= SDE_POOL_UNIT;
  void* block = pool->free_blocks[kind.index];
  if (SDE_UNLIKELY(block == NULL || (!is_ordinary && !sde_is_aligned(block, alignment)))) {
    block = sde_pool_find(pool, kind, is_ordinary ? SDE_POOL_UNIT : alignment);
  } else {
    pool->free_blocks[kind.index] = sde_pool_next(block);
  }
  SDE_UNPOISON(block, block != NULL ? size : 0);
  return block;
}

SDE_INLINE void sde_pool_release(void* state, void* memory, size_t size, size_t alignment) {
  sde_pool* pool = (sde_pool*)state;
  const sde_pool_class kind = sde_pool_class_of(size);
  (void)alignment;
  SDE_POISON(memory, kind.size);
  sde_pool_set_next(memory, pool->free_blocks[kind.index]);
  pool->free_blocks[kind.index] = memory;
}

SDE_ALWAYS_INLINE sde_allocator sde_pool_allocator(sde_pool* pool) {
  const sde_allocator allocator = {sde_pool_allocate, sde_pool_release, pool};
  return allocator;
}

SDE_END_C

#endif
