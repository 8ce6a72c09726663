// How objects get their memory.
#ifndef SDE_ALLOCATOR_H
#define SDE_ALLOCATOR_H

#include "access.h"

SDE_BEGIN_C

// It is passed by value, so that a compiler that sees where it was made can inline its functions.
typedef struct sde_allocator {
  // NULL if there is no room. The size is above zero, and the alignment is a power of two.
  void* (*allocate)(void* state, size_t size, size_t alignment);
  // The size is that of the object now, which is less than was asked for if it has shrunk.
  void (*release)(void* state, void* memory, size_t size, size_t alignment);
  void* state;
} sde_allocator;

// What every C library's malloc gives to a block that is at least as large.
#define SDE_MALLOC_ALIGNMENT SDE_ALIGNOF(uint64_t)

// A block that needs more is carved from a larger one, whose address is kept just before it.
SDE_INLINE void* sde_heap_allocate(void* state, size_t size, size_t alignment) {
  (void)state;
  if (alignment <= SDE_MALLOC_ALIGNMENT) {
    return SDE_LIBC(malloc)(size < alignment ? alignment : size);
  }
  const size_t extra = alignment - 1 + sizeof(void*);
  char* block = size <= (size_t)PTRDIFF_MAX - extra ? (char*)SDE_LIBC(malloc)(size + extra) : NULL;
  if (block == NULL) {
    return NULL;
  }
  char* memory = block + extra - ((uintptr_t)(block + extra) & (alignment - 1));
  sde_copy(memory - sizeof block, (const void*)&block, sizeof block);
  return memory;
}

SDE_INLINE void sde_heap_release(void* state, void* memory, size_t size, size_t alignment) {
  (void)state;
  (void)size;
  if (alignment > SDE_MALLOC_ALIGNMENT) {
    sde_copy((void*)&memory, (char*)memory - sizeof memory, sizeof memory);
  }
  SDE_LIBC(free)(memory);
}

// The C library's heap. A program that never calls this needs no malloc.
SDE_ALWAYS_INLINE sde_allocator sde_heap(void) {
  const sde_allocator heap = {sde_heap_allocate, sde_heap_release, NULL};
  return heap;
}

// In the four below, a size of 0 stands for an allocation that was refused.

SDE_ALWAYS_INLINE bool sde_has_room(const void* memory, size_t capacity, size_t size,
                                    size_t alignment) {
  return size != 0 && size <= capacity && memory != NULL && sde_is_aligned(memory, alignment);
}

SDE_ALWAYS_INLINE void* sde_shape_at(void* memory, size_t capacity, size_t size, size_t alignment) {
  SDE_FORGET_TYPES();
  return sde_has_room(memory, capacity, size, alignment) ? memory : NULL;
}

SDE_ALWAYS_INLINE void* sde_init_at(void* memory, size_t capacity, size_t size, size_t alignment) {
  if (!sde_has_room(memory, capacity, size, alignment)) {
    return NULL;
  }
  SDE_BEFORE_REUSE();
  sde_clear(memory, size);
  return memory;
}

SDE_ALWAYS_INLINE void* sde_new(sde_allocator allocator, size_t size, size_t alignment) {
  void* memory = size != 0 ? allocator.allocate(allocator.state, size, alignment) : NULL;
  if (SDE_UNLIKELY(memory == NULL)) {
    return NULL;
  }
  SDE_CHECK(sde_is_aligned(memory, alignment), "the allocator gave misaligned memory");
  SDE_BEFORE_REUSE();
  sde_clear(memory, size);
  return memory;
}

SDE_ALWAYS_INLINE void sde_delete(sde_allocator allocator, void* object, size_t size,
                                  size_t alignment) {
  if (object != NULL) {
    allocator.release(allocator.state, object, size, alignment);
  }
}

SDE_ALWAYS_INLINE size_t sde_static_size(const void* object, size_t size) {
  (void)object;
  return size;
}

SDE_END_C

// The same for a static type whose C name is T.
#define SDE_SHAPE_AT(T, memory, capacity) \
  ((T##_t*)sde_shape_at(memory, capacity, T##_SIZEOF, T##_ALIGNOF))
#define SDE_INIT_AT(T, memory, capacity) \
  ((T##_t*)sde_init_at(memory, capacity, T##_SIZEOF, T##_ALIGNOF))
#define SDE_NEW(T, allocator) ((T##_t*)sde_new(allocator, T##_SIZEOF, T##_ALIGNOF))
#define SDE_DELETE(T, allocator, ref) \
  sde_delete(allocator, SDE_TO_MUTABLE(T##_t, ref), T##_SIZEOF, T##_ALIGNOF)
#define SDE_VIEW(T, memory, size) \
  SDE_LIKE(memory, sde_shape_at(sde_bytes(memory), size, T##_SIZEOF, T##_ALIGNOF), T##_t)
#define SDE_SIZEOF(T, ref) sde_static_size(SDE_TO_CONST(T##_t, ref), T##_SIZEOF)

// Allocators tell AddressSanitizer which of their bytes are free.
#if defined(__SANITIZE_ADDRESS__)
#define SDE_HAS_ASAN 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SDE_HAS_ASAN 1
#endif
#endif

#ifdef SDE_HAS_ASAN
#include <sanitizer/asan_interface.h>
#define SDE_POISON(memory, size) __asan_poison_memory_region(memory, size)
#define SDE_UNPOISON(memory, size) __asan_unpoison_memory_region(memory, size)
#else
#define SDE_POISON(memory, size) ((void)(memory), (void)(size))
#define SDE_UNPOISON(memory, size) ((void)(memory), (void)(size))
#endif

#endif
