#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "placement/problem.hpp"

namespace sde::placement {

// Two pinned items that overlap and may not, by their indices, the lower first.
std::optional<std::pair<std::size_t, std::size_t>> find_pin_conflict(const Problem& problem);

// The smallest layout found, and whether none is smaller. The pins must not conflict.
// docs/placement.md says which of several equally small layouts is chosen.
Solution place(const Problem& problem);

}  // namespace sde::placement
