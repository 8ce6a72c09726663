#pragma once

#include <vector>

#include "layout/layout.hpp"

namespace sde {

struct Extent {
  Bits end = 0;
  Bytes alignment = 1;
};

// Whether a C bit-field's `@align` counts depends on the target and on the field before, so it is
// left for `place_in_sequence` to apply.
inline bool compiler_may_ignore_alignment(const Node& member, Policy policy) {
  return policy == Policy::c && member.width && !member.pin;
}

// Places the fixed part of a region in declaration order, as C does or packed. Sizes and
// alignments of the pieces come in `placements`, and their offsets go there. A base keeps the
// offsets that it has, and takes `base_size` bytes.
Extent place_in_sequence(const Type& type, NodeId region, Policy policy, Bytes base_size,
                         const Target& target, std::vector<Placement>& placements);

}  // namespace sde
