#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "placement/problem.hpp"
#include "placement/scope_tree.hpp"

namespace sde::placement {

// An order for the members of each scope. A union counts as one member: as aligned as its most
// aligned item, as large as its largest arm, and hot if any item is. Declaration order breaks ties.
enum class Order : std::uint8_t {
  // Hot members first, then falling alignment.
  kFalling,
  // The same, but within an alignment those whose size is a multiple of it first, then the larger.
  kFallingRaggedLast,
  // Hot members by falling alignment, then the rest by rising alignment. After a pin or a small hot
  // member, this pads only up to the next multiple of the greatest alignment.
  kRising,
  // As kFallingRaggedLast, but a hot member leads only among its own alignment.
  kFallingHotWithin,
  // As kFallingRaggedLast, with all unions after all items.
  kUnionsLast,
};

// Takes the members in that order, each arm of a union in turn, and gives every item the lowest
// offset that is aligned and free for it.
std::vector<Bits> first_fit(std::span<const Item> items, const ScopeTree& tree, Order order);

}  // namespace sde::placement
