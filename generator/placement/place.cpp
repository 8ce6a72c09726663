#include "placement/place.hpp"

#include <algorithm>
#include <numeric>

#include "placement/bits.hpp"
#include "placement/scope_tree.hpp"

namespace sde::placement {

Solution place(const Problem& problem) {
  const ScopeTree tree(problem.scopes);
  const std::vector<Item>& items = problem.items;
  std::vector<std::size_t> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](std::size_t left, std::size_t right) {
    return std::pair(items[left].pin.has_value(), items[left].alignment) >
           std::pair(items[right].pin.has_value(), items[right].alignment);
  });
  Solution solution{.offsets = std::vector<Bits>(items.size())};
  std::vector<Bits> ends(tree.size());
  for (const std::size_t index : order) {
    const Item& item = items[index];
    Bits start = 0;
    for (ScopeId scope = 0; scope < tree.size(); ++scope) {
      start = tree.may_overlap(scope, item.scope) ? start : std::max(start, ends[scope]);
    }
    solution.offsets[index] = item.pin.value_or(round_up(start, item.alignment));
    ends[item.scope] = std::max(ends[item.scope], solution.offsets[index] + item.size);
    solution.end = std::max(solution.end, ends[item.scope]);
  }
  return solution;
}

}  // namespace sde::placement
