#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <vector>

#include "placement/place.hpp"
#include "placement/scope_tree.hpp"

namespace sde::placement {
namespace {

struct Edge {
  Bits position = 0;
  bool opens = false;
  std::size_t item = 0;
};

// At one position, items close before others open.
std::vector<Edge> sorted_pin_edges(const std::vector<Item>& items) {
  std::vector<Edge> edges;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Item& item = items[index];
    if (item.pin) {
      edges.push_back({.position = *item.pin, .opens = true, .item = index});
      edges.push_back({.position = *item.pin + item.size, .opens = false, .item = index});
    }
  }
  std::ranges::sort(
      edges, {}, [](const Edge& edge) { return std::tuple(edge.position, edge.opens, edge.item); });
  return edges;
}

}  // namespace

// The open items may all overlap each other. A newcomer's path joins theirs deepest at one of its
// two neighbours in declaration order, and every higher junction is one that they already share,
// so only those two need a look.
std::optional<std::pair<std::size_t, std::size_t>> find_pin_conflict(const Problem& problem) {
  const std::vector<Edge> edges = sorted_pin_edges(problem.items);
  if (edges.empty()) {
    return std::nullopt;
  }
  const ScopeTree tree(problem.scopes);
  const auto conflict = [&](std::size_t left, std::size_t right) {
    return !tree.may_overlap(problem.items[left].scope, problem.items[right].scope);
  };
  std::set<std::size_t> open;
  for (const Edge& edge : edges) {
    if (!edge.opens) {
      open.erase(edge.item);
      continue;
    }
    const auto next = open.lower_bound(edge.item);
    if (next != open.begin() && conflict(*std::prev(next), edge.item)) {
      return std::pair(*std::prev(next), edge.item);
    }
    if (next != open.end() && conflict(edge.item, *next)) {
      return std::pair(edge.item, *next);
    }
    open.insert(next, edge.item);
  }
  return std::nullopt;
}

}  // namespace sde::placement
