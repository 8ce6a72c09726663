#include "placement/declared_order.hpp"

#include <algorithm>

#include "placement/bits.hpp"

namespace sde::placement {
namespace {

// The greatest end among the items so far that an item of some scope must not overlap. Since the
// items of a union are consecutive, all that is outside it and came earlier precedes its start.
class Frontier {
 public:
  explicit Frontier(const ScopeTree& tree)
      : tree_(tree), scope_ends_(tree.size()), union_starts_(tree.size()) {}

  Bits at(ScopeId scope) {
    if (scope == kRootScope) {
      return scope_ends_[scope];
    }
    std::optional<Bits>& union_start = union_starts_[tree_.union_of(scope)];
    if (!union_start) {
      union_start = at(tree_.parent(scope));
    }
    return std::max(*union_start, scope_ends_[scope]);
  }

  void advance(ScopeId scope, Bits end) {
    // A union's start must be fixed before its own items count in the scopes around it.
    at(scope);
    for (; scope != kRootScope; scope = tree_.parent(scope)) {
      scope_ends_[scope] = std::max(scope_ends_[scope], end);
    }
    scope_ends_[kRootScope] = std::max(scope_ends_[kRootScope], end);
  }

 private:
  const ScopeTree& tree_;
  std::vector<Bits> scope_ends_;
  std::vector<std::optional<Bits>> union_starts_;
};

}  // namespace

std::optional<std::vector<Bits>> place_as_declared(std::span<const Item> items,
                                                   const ScopeTree& tree) {
  Frontier all(tree);
  Frontier unpinned(tree);
  std::vector<Bits> offsets;
  offsets.reserve(items.size());
  for (const Item& item : items) {
    if (item.pin && *item.pin < unpinned.at(item.scope)) {
      return std::nullopt;
    }
    const Bits offset = item.pin.value_or(round_up(all.at(item.scope), item.alignment));
    all.advance(item.scope, offset + item.size);
    if (!item.pin) {
      unpinned.advance(item.scope, offset + item.size);
    }
    offsets.push_back(offset);
  }
  return offsets;
}

}  // namespace sde::placement
