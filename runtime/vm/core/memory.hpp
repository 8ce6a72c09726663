// The machine's memory outside the heap. It comes zeroed; running out gives NULL and sets the
// error.
#pragma once

#include <algorithm>
#include <span>

#include "core/machine.hpp"

namespace vm {

void* allocate(Arena& arena, usize bytes, usize alignment);
// For a stack, which is touched only as it is used.
void* allocate_untouched(Arena& arena, usize bytes, usize alignment);

template <typename Element>
Element* allocate(usize count = 1) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the elements may be pointers.
  const usize bytes = count * sizeof(Element);
  return static_cast<Element*>(allocate(machine().memory, bytes, alignof(Element)));
}

sde_allocator allocator_for(Arena& arena);

// For what goes into an image.
inline sde_allocator records() {
  return allocator_for(*machine().record_arena);
}

// Each gives an offset, or 0.
u32 new_list(Arena& arena, usize length);
u32 new_static(usize bytes);
u32 new_static_root();

// Every collector traces the cell from now on.
bool add_root(char* cell);

void* allocate_scratch(usize bytes);

template <typename Element>
Element* scratch(usize count) {
  return static_cast<Element*>(allocate_scratch(count * sizeof(Element)));
}

// Frees the scratch memory that was taken during its life.
class ScratchScope {
 public:
  ScratchScope() = default;
  ScratchScope(const ScratchScope&) = delete;
  ScratchScope& operator=(const ScratchScope&) = delete;
  ~ScratchScope() { machine().memory.high = high_; }

 private:
  char* high_ = machine().memory.high;
};

// A growing array in scratch memory. It must not grow inside a newer scope than its own.
template <typename Element>
class Buffer {
 public:
  // New elements at the end, or NULL.
  Element* extend(usize count) {
    if (count > capacity_ - size_ || data_ == nullptr) {
      const usize capacity = std::max<usize>(size_ + count, capacity_ + capacity_ / 2 + 16);
      Element* larger = scratch<Element>(capacity);
      if (larger == nullptr) {
        return nullptr;
      }
      std::copy_n(data_, size_, larger);
      data_ = larger;
      capacity_ = capacity;
    }
    size_ += count;
    return data_ + size_ - count;
  }

  void append(std::span<const Element> elements) {
    if (Element* end = extend(elements.size())) {
      std::copy(elements.begin(), elements.end(), end);
    }
  }

  void push(const Element& element) { append({&element, 1}); }
  void shorten(usize size) { size_ = size; }
  u32 size() const { return static_cast<u32>(size_); }
  Element* begin() const { return data_; }
  Element* end() const { return data_ + size_; }
  Element& operator[](usize index) const { return data_[index]; }

 private:
  Element* data_ = nullptr;
  usize size_ = 0;
  usize capacity_ = 0;
};

}  // namespace vm
