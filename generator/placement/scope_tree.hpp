#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "placement/problem.hpp"

namespace sde::placement {

// How scopes nest, and so which items may overlap.
class ScopeTree {
 public:
  // Where the paths from two scopes to the root join.
  struct Junction {
    ScopeId scope = kRootScope;
    // The paths arrive through different arms of one union.
    bool across_arms = false;
  };

  explicit ScopeTree(std::span<const Scope> scopes);

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] ScopeId parent(ScopeId arm) const { return nodes_[arm].parent; }
  [[nodiscard]] std::uint32_t depth(ScopeId scope) const { return nodes_[scope].depth; }
  // A union goes by the number of its first arm, so that one table can be indexed by either.
  [[nodiscard]] ScopeId union_of(ScopeId arm) const { return nodes_[arm].first_arm; }

  [[nodiscard]] Junction junction(ScopeId left, ScopeId right) const;
  [[nodiscard]] bool may_overlap(ScopeId left, ScopeId right) const {
    return left != right && junction(left, right).across_arms;
  }

 private:
  struct Node {
    ScopeId parent = kRootScope;
    ScopeId first_arm = kRootScope;
    std::uint32_t depth = 0;
  };

  std::vector<Node> nodes_;
};

}  // namespace sde::placement
