// How objects get their memory.
#ifndef SDE_ALLOCATOR_H
#define SDE_ALLOCATOR_H

#include "access.h"

// Without optimisation neither matters, and GCC would emit a static function that nothing calls.
#ifdef __OPTIMIZE__
#define SDE_OUT_OF_LINE static __attribute__((__noinline__, __unused__))
#define SDE_MAY_BE_WRITTEN(address) __asm__ __volatile__("" : : "r"(address) : "memory")
#else
#define SDE_OUT_OF_LINE SDE_INLINE
#define SDE_MAY_BE_WRITTEN(address) ((void)(address))
#endif

SDE_BEGIN_C

// It is passed by value, so that a compiler that sees where it was made can inline its functions.
typedef struct sde_allocator {
  // NULL if there is no room. The size is above zero, and the alignment is a power of two.
  void* (*allocate)(void* state, size_t size, size_t alignment);
  // The size is that of the object now, which is less than was asked for if it has shrunk.
  // NULL if there is nothing to do.
  void (*release)(void* state, void* memory, size_t size, size_t alignment);
  void* state;
} sde_allocator;

// An allocator meets an alignment beyond its own with a larger block. The object lies at the first
// aligned address that leaves room before it for the address of the block.

// The bytes of such a block, or 0 if they would pass PTRDIFF_MAX.
SDE_ALWAYS_INLINE size_t sde_padded_size(size_t size, size_t alignment) {
  const size_t limit = (size_t)PTRDIFF_MAX;
  const size_t extra = alignment - 1 + sizeof(void*);
  return extra <= limit && size <= limit - extra ? size + extra : 0;
}

SDE_ALWAYS_INLINE void* sde_align_within(void* block, size_t alignment) {
  if (block == NULL) {
    return NULL;
  }
  char* memory = (char*)block + sizeof block;
  memory += (size_t)(0 - (uintptr_t)memory) & (alignment - 1);
  sde_copy(memory - sizeof block, (const void*)&block, sizeof block);
  return memory;
}

SDE_ALWAYS_INLINE void* sde_block_around(void* memory) {
  void* block;
  sde_copy((void*)&block, (char*)memory - sizeof block, sizeof block);
  return block;
}

// What every C library's malloc gives to a block that is at least as large.
#define SDE_MALLOC_ALIGNMENT SDE_ALIGNOF(uint64_t)

SDE_INLINE void* sde_heap_allocate(void* state, size_t size, size_t alignment) {
  (void)state;
  if (alignment <= SDE_MALLOC_ALIGNMENT) {
    void* memory = SDE_LIBC(malloc)(size < alignment ? alignment : size);
    // Or this and the zeroing would be joined into calloc, which bypasses glibc's per-thread cache.
    SDE_MAY_BE_WRITTEN(memory);
    return memory;
  }
  const size_t padded = sde_padded_size(size, alignment);
  return padded != 0 ? sde_align_within(SDE_LIBC(malloc)(padded), alignment) : NULL;
}

SDE_INLINE void sde_heap_release(void* state, void* memory, size_t size, size_t alignment) {
  (void)state;
  (void)size;
  SDE_LIBC(free)(alignment <= SDE_MALLOC_ALIGNMENT ? memory : sde_block_around(memory));
}

// The C library's heap. A program that never calls this needs no malloc.
SDE_ALWAYS_INLINE sde_allocator sde_heap(void) {
  const sde_allocator heap = {sde_heap_allocate, sde_heap_release, NULL};
  return heap;
}

// Zeroing is most of what `new` costs, and on x86-64 memset is slow for small objects: it
// branches on a size that varies, and for a constant one GCC may start up `rep stos`.
#if defined(__x86_64__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && \
    (__GNUC__ >= 8 || (defined(__clang__) && __clang_major__ >= 13))

// Covers from one piece to eight with no branch: those that would pass the end overlap the last.
SDE_ALWAYS_INLINE void sde_zero_pieces(char* memory, size_t size, size_t piece) {
  const size_t last = size - piece;
#pragma GCC unroll 7
  for (size_t offset = 0; offset < 7 * piece; offset += piece) {
    sde_clear(memory + (offset < last ? offset : last), piece);
  }
  sde_clear(memory + last, piece);
}

SDE_OUT_OF_LINE void sde_zero_varying(char* memory, size_t size) {
  if (size >= 8 && size <= 64) {
    sde_zero_pieces(memory, size, 8);
  } else if (size < 8) {
    sde_zero_pieces(memory, size, 1);
  } else if (size <= 256) {
    sde_zero_pieces(memory, size, 32);
  } else {
    sde_clear(memory, size);
  }
}

// The size is above zero.
SDE_ALWAYS_INLINE void sde_zero_object(void* memory, size_t size) {
  if (!__builtin_constant_p(size)) {
    sde_zero_varying((char*)memory, size);
  } else if (size > 64 && size <= 256) {
    sde_zero_pieces((char*)memory, size, 32);
  } else {
    sde_clear(memory, size);
  }
}

#else
#define sde_zero_object sde_clear
#endif

// In the four below, a size of 0 stands for an allocation that was refused.

SDE_ALWAYS_INLINE SDE_READS_NO_OBJECT bool sde_has_room(const void* memory, size_t capacity,
                                                        size_t size, size_t alignment) {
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
  sde_zero_object(memory, size);
  return memory;
}

SDE_ALWAYS_INLINE void* sde_new(sde_allocator allocator, size_t size, size_t alignment) {
  void* memory = size != 0 ? allocator.allocate(allocator.state, size, alignment) : NULL;
  if (SDE_UNLIKELY(memory == NULL)) {
    return NULL;
  }
  SDE_CHECK(sde_is_aligned(memory, alignment), "the allocator gave misaligned memory");
  SDE_BEFORE_REUSE();
  sde_zero_object(memory, size);
  return memory;
}

SDE_ALWAYS_INLINE void sde_delete(sde_allocator allocator, void* object, size_t size,
                                  size_t alignment) {
  if (object != NULL && allocator.release != NULL) {
    allocator.release(allocator.state, object, size, alignment);
  }
}

SDE_ALWAYS_INLINE SDE_READS_NO_OBJECT size_t sde_static_size(const void* object, size_t size) {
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
// The read reports an object that is already free.
#define SDE_REQUIRE_LIVE(memory) ((void)*(const volatile char*)(memory))
#else
#define SDE_POISON(memory, size) ((void)(memory), (void)(size))
#define SDE_UNPOISON(memory, size) ((void)(memory), (void)(size))
#define SDE_REQUIRE_LIVE(memory) ((void)(memory))
#endif

#endif
