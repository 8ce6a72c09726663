#pragma once

#include <cstdint>
#include <vector>

#include "layout/layout.hpp"

namespace sde {

// A dynamic member of a region.
struct TailMember {
  NodeId node = kNone;
  Bytes alignment = 1;
  // Its size is a multiple of this.
  Bytes granule = 1;
  std::optional<Bytes> pin;
  bool must_be_last = false;
};

// A power of two that divides the formula's value, whatever its members hold.
Bytes granule_of(const Formula& formula);
// The greatest power of two that divides the value, up to the greatest alignment.
Bytes granule_of(std::uint64_t value);

// Falling alignment, unless another order needs less padding: at worst, and then at best.
void order_for_least_padding(std::vector<TailMember>& members, Bytes fixed_end);

// Appends the members to the region's fixed part, in the order given.
void place_tail(const std::vector<TailMember>& members, Region& region,
                std::vector<Placement>& placements);

}  // namespace sde
