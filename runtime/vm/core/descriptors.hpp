// Reads descriptors that are known to be well formed.
#pragma once

#include "core/basics.hpp"

namespace vm {

constexpr bool is_reference(Text type) {
  return type[0] == 'L' || type[0] == '[';
}

constexpr u32 slots_of(Text type) {
  if (type[0] == 'V') {
    return 0;
  }
  return type[0] == 'J' || type[0] == 'D' ? 2 : 1;
}

// An int as a variable of a smaller type would hold it.
constexpr i32 narrowed(Text type, i32 value) {
  switch (type[0]) {
    case 'Z':
      return value != 0 ? 1 : 0;
    case 'B':
      return static_cast<i8>(value);
    case 'C':
      return static_cast<u16>(value);
    case 'S':
      return static_cast<i16>(value);
    default:
      return value;
  }
}

// The name of a reference type's class.
constexpr Text class_name_of(Text type) {
  return type[0] == 'L' ? prefix(after(type, 1), type.size() - 2) : type;
}

// The parameters' types of a method's descriptor, as a range.
class Parameters {
 public:
  struct End {};

  constexpr explicit Parameters(Text descriptor) : rest_(after(descriptor, 1)) {}

  constexpr Parameters begin() const { return *this; }
  constexpr End end() const { return {}; }
  constexpr bool operator==(End) const { return rest_[0] == ')'; }
  constexpr void operator++() { rest_ = after(rest_, (**this).size()); }

  constexpr Text operator*() const {
    usize last = 0;
    while (rest_[last] == '[') {
      ++last;
    }
    return prefix(rest_, (rest_[last] == 'L' ? rest_.find(';', last) : last) + 1);
  }

  constexpr Text result() const {
    Parameters last = *this;
    while (last != End{}) {
      ++last;
    }
    return after(last.rest_, 1);
  }

  constexpr u32 count() const {
    u32 count = 0;
    for (Parameters next = *this; next != End{}; ++next) {
      ++count;
    }
    return count;
  }

  constexpr u32 slots() const {
    u32 slots = 0;
    for (const Text type : *this) {
      slots += slots_of(type);
    }
    return slots;
  }

 private:
  Text rest_;
};

}  // namespace vm
