#include "placement/scope_tree.hpp"

#include <map>

namespace sde::placement {

ScopeTree::ScopeTree(std::span<const Scope> scopes) : nodes_(scopes.size()) {
  std::map<std::uint32_t, ScopeId> first_arms;
  for (ScopeId arm = 1; arm < scopes.size(); ++arm) {
    const Scope& scope = scopes[arm];
    const ScopeId first_arm = first_arms.try_emplace(scope.union_id, arm).first->second;
    nodes_[arm] = {
        .parent = scope.parent, .first_arm = first_arm, .depth = depth(scope.parent) + 1};
  }
}

ScopeTree::Junction ScopeTree::junction(ScopeId left, ScopeId right) const {
  while (depth(left) > depth(right)) {
    left = parent(left);
  }
  while (depth(right) > depth(left)) {
    right = parent(right);
  }
  bool across_arms = false;
  while (left != right) {
    across_arms = union_of(left) == union_of(right);
    left = parent(left);
    right = parent(right);
  }
  return {.scope = left, .across_arms = across_arms};
}

}  // namespace sde::placement
