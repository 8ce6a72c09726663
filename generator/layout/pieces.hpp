#pragma once

#include <optional>
#include <vector>

#include "layout/layout.hpp"
#include "placement/problem.hpp"

namespace sde {

// What the dissolved nodes that start at a piece ask of it.
struct Demands {
  Bytes alignment = 1;
  std::optional<Bytes> pin;
};

// The fixed part of a region, as the placer and the verifier see it.
struct Pieces {
  placement::Problem problem;
  // For each item, its node.
  std::vector<NodeId> nodes;
};

// Dissolves the region's structs and unions. The `@align` and `@at` of one of those pass to its
// first piece, or to the first of each arm, and `@hot` passes to all. What a base occupies
// becomes pinned items of its node.
Pieces collect_pieces(const Type& type, NodeId region, Policy policy,
                      const std::vector<Placement>& placements, bool is_msb_first);

// No arrangement of the pieces ends sooner.
Bits least_conceivable_end(const placement::Problem& problem);

}  // namespace sde
