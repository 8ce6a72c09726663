// Reads a class file's big-endian numbers. Past the end it gives zeros, and remembers that it did.
#pragma once

#include <span>

#include "core/basics.hpp"

namespace vm {

using Bytes = std::span<const u8>;

class Reader {
 public:
  Reader() = default;
  explicit Reader(Bytes bytes) : rest_(bytes) {}

  Bytes take(usize count) {
    if (count > rest_.size()) {
      has_overrun_ = true;
      rest_ = rest_.last(0);
      return {};
    }
    const Bytes taken = rest_.first(count);
    rest_ = rest_.subspan(count);
    return taken;
  }

  u32 byte() { return number(1); }
  u32 half() { return number(2); }
  u32 word() { return number(4); }

  Bytes rest() const { return rest_; }
  bool has_overrun() const { return has_overrun_; }
  bool is_used_up() const { return rest_.empty() && !has_overrun_; }

 private:
  u32 number(usize count) {
    u32 value = 0;
    for (const u8 byte : take(count)) {
      value = value << 8 | byte;
    }
    return value;
  }

  Bytes rest_;
  bool has_overrun_ = false;
};

}  // namespace vm
