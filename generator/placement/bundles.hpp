#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "placement/problem.hpp"

namespace sde::placement {

// How bit-fields lie within a bundle. One is split if it crosses a boundary of its container, the
// smallest of 8, 16, 32 and 64 bits that could hold it.
enum class Bundling : std::uint8_t {
  // In declaration order, with gaps so that none is split.
  kSpaced,
  // The same, but later bit-fields may go into those gaps.
  kBackfilled,
  // In declaration order, without gaps.
  kTight,
};

// A bit-field that neither a pin nor a raised alignment holds in place.
constexpr bool is_loose_bit_field(const Item& item) {
  return item.alignment == 1 && !item.pin;
}

// The items of a problem, with the loose bit-fields of each scope joined into one item of whole
// bytes; hot and cold ones separately. It stands where the first of them was declared.
class Bundles {
 public:
  Bundles(const Problem& problem, Bundling bundling);

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }

  // From an offset for each of items() to one for each of the problem's.
  [[nodiscard]] std::vector<Bits> unbundle(std::span<const Bits> offsets) const;

 private:
  struct Seat {
    std::size_t item = 0;
    Bits offset = 0;
  };

  std::vector<Item> items_;
  std::vector<Seat> seats_;
};

}  // namespace sde::placement
