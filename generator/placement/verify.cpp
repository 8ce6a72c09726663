#include "placement/verify.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <unordered_map>

namespace sde::placement {
namespace {

std::string describe(std::size_t item, Bits offset) {
  return "item " + std::to_string(item) + " at bit " + std::to_string(offset);
}

std::optional<std::string> find_misplacement(const Item& item, Bits offset, Bits limit) {
  if (offset % item.alignment != 0) {
    return " is not aligned to " + std::to_string(item.alignment) + " bits";
  }
  if (offset > limit || item.size > limit - offset) {
    return " ends after bit " + std::to_string(limit);
  }
  if (item.pin && *item.pin != offset) {
    return " is pinned to bit " + std::to_string(*item.pin);
  }
  return std::nullopt;
}

// Counts the items that cover one bit, in each scope and each union, nested ones included.
class Coverage {
 public:
  explicit Coverage(const std::vector<Scope>& scopes) : scopes_(scopes), in_scope_(scopes.size()) {}

  // The item's own scope must be clear, and each scope around it but for the union on the way.
  bool admits(ScopeId scope) {
    if (in_scope_[scope] != 0) {
      return false;
    }
    for (; scope != kRootScope; scope = scopes_[scope].parent) {
      if (in_scope_[scopes_[scope].parent] != in_union_[scopes_[scope].union_id]) {
        return false;
      }
    }
    return true;
  }

  void add(ScopeId scope, std::int64_t count) {
    for (; scope != kRootScope; scope = scopes_[scope].parent) {
      in_scope_[scope] += count;
      in_union_[scopes_[scope].union_id] += count;
    }
    in_scope_[kRootScope] += count;
  }

 private:
  const std::vector<Scope>& scopes_;
  std::vector<std::int64_t> in_scope_;
  std::unordered_map<std::uint32_t, std::int64_t> in_union_;
};

std::optional<std::string> find_overlap(const Problem& problem, const std::vector<Bits>& offsets) {
  // Position, whether the item starts there, and the item: ends sort before starts.
  std::vector<std::tuple<Bits, bool, std::size_t>> events;
  events.reserve(2 * offsets.size());
  for (std::size_t index = 0; index < offsets.size(); ++index) {
    if (problem.items[index].size != 0) {
      events.emplace_back(offsets[index], true, index);
      events.emplace_back(offsets[index] + problem.items[index].size, false, index);
    }
  }
  std::ranges::sort(events);

  Coverage coverage(problem.scopes);
  for (const auto& [position, starts, index] : events) {
    const ScopeId scope = problem.items[index].scope;
    if (starts && !coverage.admits(scope)) {
      return describe(index, position) + " overlaps an item that is in no other arm of its unions";
    }
    coverage.add(scope, starts ? 1 : -1);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_violation(const Problem& problem, const std::vector<Bits>& offsets,
                                          Bits limit) {
  if (offsets.size() != problem.items.size()) {
    return std::to_string(offsets.size()) + " offsets for " + std::to_string(problem.items.size()) +
           " items";
  }
  for (std::size_t index = 0; index < offsets.size(); ++index) {
    if (const auto fault = find_misplacement(problem.items[index], offsets[index], limit)) {
      return describe(index, offsets[index]) + *fault;
    }
  }
  return find_overlap(problem, offsets);
}

}  // namespace sde::placement
