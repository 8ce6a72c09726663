// What the generated accessors expand to. Each macro evaluates its arguments once.
#ifndef SDE_ACCESS_H
#define SDE_ACCESS_H

#include "checks.h"

// As strchr does, it takes a pointer that may be const and gives one that is not.
SDE_ALWAYS_INLINE SDE_READS_NO_OBJECT char* sde_bytes(const void* object) {
  union {
    const void* given;
    void* plain;
  } pointer;
  pointer.given = object;
  return (char*)pointer.plain;
}

SDE_ALWAYS_INLINE SDE_READS_NO_OBJECT bool sde_is_aligned(const void* object, size_t alignment) {
  return ((uintptr_t)object & (alignment - 1)) == 0;
}

// Each cast below is of an address whose type and alignment sdec has worked out, and an
// argument that is a type cannot be parenthesised.
// NOLINTBEGIN(bugprone-casting-through-void, bugprone-macro-parentheses)

#ifdef __cplusplus

extern "C++" {
template <typename Given, typename T>
struct sde_like {
  typedef T* pointer;
};
template <typename Given, typename T>
struct sde_like<const Given*, T> {
  typedef const T* pointer;
};
template <typename Given>
SDE_ALWAYS_INLINE Given sde_value(Given given) {
  return given;
}
}

#define SDE_TO_MUTABLE(type, ref) static_cast<type*>(ref)
#define SDE_TO_CONST(type, ref) static_cast<type const*>(ref)
#define SDE_LIKE(ref, address, ...)                                                \
  (static_cast<typename sde_like<decltype(sde_value(ref)), __VA_ARGS__>::pointer>( \
      static_cast<void*>(address)))
#define SDE_VALUE(member) sde_value(member)

#else

// C only warns of a pointer to another type. _Generic makes it an error.
#define SDE_TO_MUTABLE(type, ref) ((void)_Generic((ref), type *: 0, void*: 0), (type*)(ref))
#define SDE_TO_CONST(type, ref) \
  ((void)_Generic((ref), type *: 0, type const*: 0, void*: 0, const void*: 0), (type const*)(ref))
// The address, as a pointer that is const if `ref` is.
#define SDE_LIKE(ref, address, ...)                      \
  _Generic(1 ? (ref) : (void*)1,                         \
      const void*: (__VA_ARGS__ const*)(void*)(address), \
      default: (__VA_ARGS__*)(void*)(address))
#define SDE_VALUE(member) ((void)0, member)

#endif

#if SDE_CHECKS
SDE_INLINE SDE_READS_NO_OBJECT void* sde_checked(const void* object, size_t alignment,
                                                 const char* message) {
  SDE_CHECK(sde_is_aligned(object, alignment), message);
  return sde_bytes(object);
}
#define SDE_ALIGNED(type, object, alignment, what) \
  ((type*)sde_checked(object, alignment, what ": the object is misaligned"))
#else
#define SDE_ALIGNED(type, object, alignment, what) (object)
#endif

// `ref` as a pointer to the type whose C name is T, checked. `what` names the member.
#define SDE_CONST(T, ref, what) SDE_CONST_AS(T##_t, T##_ALIGNOF, ref, what)
#define SDE_MUTABLE(T, ref, what) SDE_MUTABLE_AS(T##_t, T##_ALIGNOF, ref, what)
// T is pasted at once wherever it is a parameter, since a constant may have the same name.
#define SDE_CONST_AS(type, alignment, ref, what) \
  SDE_ALIGNED(type const, SDE_TO_CONST(type, ref), alignment, what)
#define SDE_MUTABLE_AS(type, alignment, ref, what) \
  SDE_ALIGNED(type, SDE_TO_MUTABLE(type, ref), alignment, what)

// Members that the type's own C struct names.
#define SDE_GET(T, ref, member, what) SDE_VALUE(SDE_CONST_AS(T##_t, T##_ALIGNOF, ref, what)->member)
#define SDE_GET_BOOL(T, ref, member, what) \
  sde_truth(&SDE_CONST_AS(T##_t, T##_ALIGNOF, ref, what)->member)
#define SDE_SET(T, ref, member, what, ...) \
  ((void)(SDE_MUTABLE_AS(T##_t, T##_ALIGNOF, ref, what)->member = (__VA_ARGS__)))
#define SDE_AT(T, ref, member, what, ...) \
  SDE_LIKE(ref, sde_bytes(&SDE_CONST_AS(T##_t, T##_ALIGNOF, ref, what)->member), __VA_ARGS__)

SDE_ALWAYS_INLINE size_t sde_index(size_t index, size_t length, const char* message) {
  (void)length;
  (void)message;
  SDE_CHECK(index < length, message);
  return index;
}
#define SDE_INDEX(index, length, what) \
  sde_index(index, length, SDE_CHECKS ? what ": index out of range" : NULL)

// Any other member is reached through a cell, a struct that has it as `v`. A cell of its own
// tells the compiler that no other member is there, as a C struct would, which is true only of an
// object that C has no other type for. A shared cell may alias anything.
#define SDE_CELL(name, ...) \
  typedef struct name {     \
    __VA_ARGS__;            \
  } name
#define SDE_SHARED_CELL(name, ...)    \
  typedef struct SDE_MAY_ALIAS name { \
    __VA_ARGS__;                      \
  } name
#define SDE_LOAD(cell, address) SDE_VALUE(((const cell*)(void*)(address))->v)
#define SDE_LOAD_BITS(type, cell, address) ((type)((const cell*)(void*)(address))->v)
#define SDE_STORE(cell, address, ...) ((void)(((cell*)(void*)(address))->v = (__VA_ARGS__)))

// NOLINTEND(bugprone-casting-through-void, bugprone-macro-parentheses)

// Received bytes, or another arm's, may hold any value where a bool is.
SDE_ALWAYS_INLINE bool sde_truth(const void* address) {
  return *(const unsigned char*)address != 0;
}

SDE_ALWAYS_INLINE void sde_copy(void* to, const void* from, size_t size) {
  SDE_LIBC(memcpy)(to, from, size);
}

SDE_ALWAYS_INLINE void sde_clear(void* address, size_t size) {
  SDE_LIBC(memset)(address, 0, size);
}

#endif
