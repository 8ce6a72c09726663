// The marker that every collector uses. Its stack has a fixed size: an object that finds it full is
// marked but not scanned, and every marked object is then scanned again. The stack is a fixed share
// of the heap and must fill with newly marked objects each time, so such passes are few.
#pragma once

#include <algorithm>
#include <utility>

#include "core/stack.hpp"

namespace vm {

// For a heap of that many bytes.
constexpr usize mark_stack_length(usize heap_bytes) {
  return std::max<usize>(heap_bytes / 512, 32);
}

// `Marks` says where the marks are kept:
//   bool mark(Ref)                          true if it was not marked
//   void scan(Ref, const objects_object_t*) each marked object comes here, at least once
//   Ref next_marked(usize& place)           from a place of 0; may give null for some places
//   bool is_past_end(usize place)
template <typename Marks>
class Marker {
 public:
  Marker(Marks marks, std::span<Ref> stack) : marks_(marks), stack_(stack) {}

  VM_INLINE void shade(Ref reference) {
    if (is_null(reference) || !marks_.mark(reference)) {
      return;
    }
    if (height_ < stack_.size()) [[likely]] {
      stack_[height_++] = reference;
    } else {
      has_overflowed_ = true;
    }
  }

  // An sde_visitor.
  VM_INLINE static bool visit(void* marker, sde_slot slot) {
    static_cast<Marker*>(marker)->shade(reference_from(sde_slot_bits(slot)));
    return true;
  }

  // Does about that many objects and array elements. Gives true if nothing is left.
  [[gnu::flatten]] bool advance(usize budget) {
    char* origin = machine().heap.origin;
    for (budget_ = static_cast<std::ptrdiff_t>(budget); budget_ > 0; --budget_) {
      if (height_ > (paused_ > 0 ? arrays_[paused_ - 1].floor : 0)) {
        scan(origin, stack_[--height_]);
      } else if (paused_ > 0) {
        scan_elements(origin);
      } else if (is_rescanning_ && !marks_.is_past_end(place_)) {
        if (const Ref marked = marks_.next_marked(place_); !is_null(marked)) {
          scan(origin, marked);
        }
      } else {
        is_rescanning_ = std::exchange(has_overflowed_, false);
        place_ = 0;
        if (!is_rescanning_) {
          return true;
        }
      }
    }
    return false;
  }

  void mark_everything() {
    visit_roots(visit, this);
    visit_stacks(visit, this);
    advance(PTRDIFF_MAX);
  }

 private:
  // A long array is scanned in slices, each once the stack is back down to its floor, so that its
  // elements do not flood the stack.
  struct PausedArray {
    Ref array;
    usize floor;
    sde_cursor cursor;
  };

  static constexpr usize kMostPaused = 8;
  static constexpr std::ptrdiff_t kSlice = 64;

  VM_INLINE void scan(char* origin, Ref reference) {
    objects_object_t* object = locate(origin, reference);
    marks_.scan(reference, object);

    if (objects_instance_from_object(object) != nullptr) {
      visit_references(object, visit, this);
    } else if (objects_references_from_object(object) != nullptr) {
      // The last has no floor, so nothing is scanned, and none is paused, until it is done.
      arrays_[paused_] = {reference, paused_ + 1 < kMostPaused ? height_ : SIZE_MAX, {}};
      ++paused_;
    }
  }

  VM_INLINE void scan_elements(char* origin) {
    const auto visit_element = [](void* context, sde_slot slot) {
      visit(context, slot);
      return --static_cast<Marker*>(context)->slice_ > 0;
    };
    PausedArray& paused = arrays_[paused_ - 1];
    const std::ptrdiff_t slice = std::min(budget_, kSlice);
    slice_ = slice;
    if (objects_references_visit_refs(locate<objects_references_t>(origin, paused.array),
                                      visit_element, this, &paused.cursor)) {
      --paused_;
    }
    budget_ -= slice - slice_;
  }

  Marks marks_;
  std::span<Ref> stack_;
  usize height_ = 0;
  PausedArray arrays_[kMostPaused] = {};
  usize paused_ = 0;
  std::ptrdiff_t budget_ = 0;
  std::ptrdiff_t slice_ = 0;
  bool has_overflowed_ = false;
  bool is_rescanning_ = false;
  usize place_ = 0;
};

}  // namespace vm
