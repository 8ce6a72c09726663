#pragma once

#include <vector>

#include "layout/layout.hpp"

namespace sde {

struct Extent {
  Bits end = 0;
  Bytes alignment = 1;
};

// Places the fixed part of a region in declaration order, as C does or packed. Sizes and
// alignments of the pieces come in `placements`, and their offsets go there. A base keeps the
// offsets that it has, and takes `base_size` bytes.
Extent place_in_sequence(const Type& type, NodeId region, Policy policy, Bytes base_size,
                         const Target& target, std::vector<Placement>& placements);

}  // namespace sde
