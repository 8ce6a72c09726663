#include "emit/module_graph.hpp"

#include <algorithm>
#include <utility>

namespace sde::emit {
namespace {

// Each round of shortcuts skips this many of the round before.
constexpr std::uint32_t kMilestoneSpacing = 8;

// Appends the modules that are reached from `first`, each after those that it reaches.
void walk(const Graph& graph, ModuleId first, std::vector<bool>& seen, std::vector<ModuleId>& out) {
  std::vector<std::pair<ModuleId, std::size_t>> stack;
  const auto enter = [&](ModuleId module) {
    if (!seen[module]) {
      seen[module] = true;
      stack.emplace_back(module, 0);
    }
  };
  enter(first);
  while (!stack.empty()) {
    const auto [module, next] = stack.back();
    if (next < graph[module].size()) {
      ++stack.back().second;
      enter(graph[module][next]);
    } else {
      out.push_back(module);
      stack.pop_back();
    }
  }
}

// No path has more than kMilestoneSpacing - 1 other vertices in a row. Edges lead to higher
// numbers.
std::vector<bool> place_milestones(const Graph& graph) {
  std::vector<bool> is_milestone(graph.size());
  std::vector<std::uint32_t> longest_run(graph.size());
  for (std::size_t vertex = graph.size(); vertex-- > 0;) {
    std::uint32_t run = 1;
    for (const ModuleId next : graph[vertex]) {
      run = std::max(run, longest_run[next] + 1);
    }
    is_milestone[vertex] = run == kMilestoneSpacing;
    longest_run[vertex] = run % kMilestoneSpacing;
  }
  return is_milestone;
}

// Joins each milestone to those that it reaches without passing another.
Graph link_milestones(const Graph& graph) {
  const std::vector<bool> is_milestone = place_milestones(graph);
  Graph links(graph.size());
  std::vector<ModuleId> seen_from(graph.size(), kNone);
  for (ModuleId start = 0; start < graph.size(); ++start) {
    std::vector<ModuleId> waiting(is_milestone[start] ? 1 : 0, start);
    while (!waiting.empty()) {
      const ModuleId vertex = waiting.back();
      waiting.pop_back();
      for (const ModuleId next : graph[vertex]) {
        if (std::exchange(seen_from[next], start) != start) {
          (is_milestone[next] ? links[start] : waiting).push_back(next);
        }
      }
    }
  }
  return links;
}

// The groups as the vertices of a graph without cycles.
Graph condense(const Graph& graph, const std::vector<std::vector<ModuleId>>& groups) {
  std::vector<ModuleId> group_of(graph.size());
  for (ModuleId group = 0; group < groups.size(); ++group) {
    for (const ModuleId module : groups[group]) {
      group_of[module] = group;
    }
  }
  Graph condensed(groups.size());
  for (ModuleId module = 0; module < graph.size(); ++module) {
    for (const ModuleId other : graph[module]) {
      if (group_of[other] != group_of[module]) {
        condensed[group_of[module]].push_back(group_of[other]);
      }
    }
  }
  return condensed;
}

}  // namespace

// Kosaraju's algorithm for strongly connected components.
std::vector<std::vector<ModuleId>> group_cycles(const Graph& graph) {
  Graph reversed(graph.size());
  std::vector<ModuleId> finished;
  std::vector<bool> seen(graph.size());
  for (ModuleId module = 0; module < graph.size(); ++module) {
    walk(graph, module, seen, finished);
    for (const ModuleId other : graph[module]) {
      reversed[other].push_back(module);
    }
  }
  std::vector<std::vector<ModuleId>> groups;
  seen.assign(graph.size(), false);
  for (; !finished.empty(); finished.pop_back()) {
    if (!seen[finished.back()]) {
      walk(reversed, finished.back(), seen, groups.emplace_back());
      std::ranges::sort(groups.back());
    }
  }
  return groups;
}

// As in a skip list, each round's milestones are some of the round before. Once a milestone's links
// are included, all that it still lacks lies within one spacing of it.
Graph find_shortcuts(const Graph& graph) {
  const std::vector<std::vector<ModuleId>> groups = group_cycles(graph);
  Graph shortcuts(graph.size());
  Graph links = condense(graph, groups);
  while (!std::ranges::all_of(links, std::ranges::empty)) {
    links = link_milestones(links);
    for (ModuleId group = 0; group < groups.size(); ++group) {
      std::vector<ModuleId> further(links[group].size());
      std::ranges::transform(links[group], further.begin(),
                             [&](ModuleId other) { return groups[other].front(); });
      for (const ModuleId module : groups[group]) {
        shortcuts[module].insert(shortcuts[module].begin(), further.begin(), further.end());
      }
    }
  }
  return shortcuts;
}

}  // namespace sde::emit
