#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "placement/bound.hpp"
#include "placement/budget.hpp"
#include "placement/dead_ends.hpp"
#include "placement/inventory.hpp"
#include "placement/problem.hpp"

namespace sde::placement {

// Branch and bound over the layouts in which no item can move to a lower offset, one of which
// meets any goal that can be met. Each move puts a waiting item at its earliest offset.
class Search {
 public:
  Search(const Inventory& inventory, std::uint64_t steps);

  // An offset for each item. Nothing, if the goal cannot be met or the search gave up. What one
  // call learns the next one uses, so no goal may be looser than the one before.
  std::optional<std::vector<Bits>> reach(Goal goal);

  // The layout that comes of always making the most promising move, if the steps suffice. It
  // serves types with too many awkward items for reach() to get to the bottom.
  std::optional<std::vector<Bits>> descend();

  [[nodiscard]] bool gave_up() const { return budget_.exhausted(); }

 private:
  using State = std::span<const Waiting>;

  // Items of one kind, put end to end.
  struct Move {
    std::uint32_t kind = 0;
    std::uint32_t count = 0;
    Bits offset = 0;
  };

  // What lets an item of the innermost scope around all waiting ones change places with others.
  struct Freedom {
    ScopeId scope = kRootScope;
    // Moving by a multiple of this keeps every waiting item aligned.
    Bits period = 1;
    Bits lowest_start = 0;
    bool pins_ahead = false;
    bool hot_deadline = false;
  };

  struct Choice;

  bool complete(State state, std::size_t depth);
  bool complete_each_arm(State state, ScopeId parent, std::size_t depth);
  bool complete_by_branching(State state, const Freedom& freedom, std::size_t depth);
  std::optional<std::vector<Waiting>> make_safe_moves(State state, const Freedom& freedom);
  std::vector<Choice> choices(State state, const Freedom& freedom);
  std::vector<Waiting> make_move(State state, std::size_t chosen);
  [[nodiscard]] Freedom freedom_in(State state, ScopeId scope) const;
  [[nodiscard]] std::vector<Bits> offsets() const;

  const Inventory& inventory_;
  Budget budget_;
  Bound bound_;
  DeadEnds dead_ends_;
  Goal goal_;
  std::vector<Move> moves_;
};

}  // namespace sde::placement
