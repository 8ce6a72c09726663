#pragma once

#include <optional>
#include <span>
#include <vector>

#include "placement/problem.hpp"
#include "placement/scope_tree.hpp"

namespace sde::placement {

// Each item at its pin or the next aligned offset, the arms of a union starting together. No C
// layout is smaller. There is none if a pin lies before the end of an earlier, unpinned item.
std::optional<std::vector<Bits>> place_as_declared(std::span<const Item> items,
                                                   const ScopeTree& tree);

}  // namespace sde::placement
