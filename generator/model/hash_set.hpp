#pragma once

#include <bit>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

namespace sde {

// Never 0.
inline std::size_t hash_of_name(std::string_view name) {
  const std::size_t hash = std::hash<std::string_view>{}(name);
  return hash != 0 ? hash : 1;
}

// Remembers C names by their hashes alone, in one open-addressed table. There are some sixty for
// each type, and a set of strings would be most of a large run's time and memory.
class HashSet {
 public:
  explicit HashSet(std::size_t expected = 0) : slots_(std::bit_ceil(expected + expected / 2 + 2)) {}

  [[nodiscard]] bool contains(std::size_t hash) const { return slots_[slot_of(hash)] != 0; }

  // False if it was there.
  bool insert(std::size_t hash) {
    if (count_ * 4 >= (slots_.size() - 1) * 3) {
      grow();
    }
    const bool is_new = std::exchange(slots_[slot_of(hash)], hash) == 0;
    count_ += is_new ? 1 : 0;
    return is_new;
  }

 private:
  [[nodiscard]] std::size_t slot_of(std::size_t hash) const {
    std::size_t at = hash & (slots_.size() - 1);
    while (slots_[at] != 0 && slots_[at] != hash) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return at;
  }

  void grow() {
    const std::vector old = std::exchange(slots_, std::vector<std::size_t>(slots_.size() * 2));
    for (const std::size_t hash : old) {
      if (hash != 0) {
        slots_[slot_of(hash)] = hash;
      }
    }
  }

  std::vector<std::size_t> slots_;
  std::size_t count_ = 0;
};

}  // namespace sde
