#include "placement/search.hpp"

#include <algorithm>
#include <bit>
#include <compare>

#include "placement/bits.hpp"

namespace sde::placement {
namespace {

// A level takes two stack frames.
constexpr std::size_t kMaxDepth = 500;

// What a node costs apart from its loops, mostly in allocation.
constexpr std::uint64_t kStepsPerNode = 24;

}  // namespace

// A possible move. The most promising compares least: it leaves no gap, uses an aligned offset for
// an item that needs one, and ends at another.
struct Search::Choice {
  Bits offset = 0;
  bool cold = false;
  // How many places in one period are as aligned as the item must be, and as its end is.
  Bits laxity = 0;
  Bits end_laxity = 0;
  // The item's size, modulo the period.
  Bits residue = 0;
  bool in_arm = false;
  std::size_t index = 0;

  auto operator<=>(const Choice&) const = default;

  // Swapping two such items moves all between them by a multiple of the period. So, with no pin or
  // deadline in the way, it is enough to try one.
  static bool can_swap(const Choice& left, const Choice& right) {
    return !left.in_arm && !right.in_arm && left.laxity == right.laxity &&
           left.residue == right.residue;
  }
};

Search::Search(const Inventory& inventory, std::uint64_t steps)
    : inventory_(inventory), budget_(steps), bound_(inventory) {}

std::optional<std::vector<Bits>> Search::reach(Goal goal) {
  goal_ = goal;
  moves_.clear();
  budget_.spend(inventory_.items().size());
  if (gave_up() || inventory_.pins_end() > goal.end) {
    return std::nullopt;
  }
  if (!complete(inventory_.all_waiting(budget_), 0)) {
    return std::nullopt;
  }
  return offsets();
}

std::optional<std::vector<Bits>> Search::descend() {
  moves_.clear();
  std::vector<Waiting> state = inventory_.all_waiting(budget_);
  while (!state.empty()) {
    budget_.spend(kStepsPerNode);
    if (gave_up()) {
      return std::nullopt;
    }
    const std::size_t chosen =
        std::ranges::min(choices(state, freedom_in(state, kRootScope))).index;
    state = make_move(state, chosen);
  }
  return offsets();
}

// On success the moves are in moves_; on failure moves_ is as it was.
bool Search::complete(State state, std::size_t depth) {
  if (state.empty()) {
    return true;
  }
  budget_.spend(kStepsPerNode);
  if (depth == kMaxDepth) {
    budget_.forfeit();
  }
  if (gave_up() || dead_ends_.covers(state, budget_) || !bound_.admits(state, goal_, budget_)) {
    return false;
  }

  // Kinds are in declaration order, so where the first and the last join, all do.
  const ScopeTree::Junction top = inventory_.tree().junction(inventory_.kind(state.front()).scope,
                                                             inventory_.kind(state.back()).scope);
  const std::size_t moves_before = moves_.size();
  bool completed = false;
  if (top.across_arms) {
    completed = complete_each_arm(state, top.scope, depth);
  } else {
    const Freedom freedom = freedom_in(state, top.scope);
    const std::optional<std::vector<Waiting>> rest = make_safe_moves(state, freedom);
    completed = rest ? complete(*rest, depth + 1) : complete_by_branching(state, freedom, depth);
  }
  if (!completed) {
    moves_.resize(moves_before);
    dead_ends_.add(state);
  }
  return completed;
}

// With only one union left, what one arm does cannot help or hinder another.
bool Search::complete_each_arm(State state, ScopeId parent, std::size_t depth) {
  const ScopeTree& tree = inventory_.tree();
  while (!state.empty()) {
    const ScopeId first = inventory_.kind(state.front()).scope;
    const auto next_arm = std::ranges::find_if(state, [&](const Waiting& entry) {
      return tree.junction(first, inventory_.kind(entry).scope).scope == parent;
    });
    if (!complete({state.begin(), next_arm}, depth + 1)) {
      return false;
    }
    state = {next_arm, state.end()};
  }
  return true;
}

Search::Freedom Search::freedom_in(State state, ScopeId scope) const {
  Freedom freedom{.scope = scope, .lowest_start = state.front().earliest};
  for (const Waiting& entry : state) {
    const Kind& kind = inventory_.kind(entry);
    freedom.period = std::max(freedom.period, kind.alignment);
    freedom.lowest_start = std::min(freedom.lowest_start, entry.earliest);
    freedom.hot_deadline = freedom.hot_deadline || (kind.hot && goal_.hurries_hot_items());
  }
  freedom.pins_ahead = inventory_.pins_end() > freedom.lowest_start;
  return freedom;
}

// An item that nothing else may overlap, and whose size is a multiple of the period, can be cut out
// of any completion and put in front: those that it passes move up and stay aligned. So if it can
// start first, it does, without a branch. This disposes of nearly all ordinary members.
std::optional<std::vector<Waiting>> Search::make_safe_moves(State state, const Freedom& freedom) {
  const auto is_safe = [&](const Waiting& entry) {
    const Kind& kind = inventory_.kind(entry);
    return kind.scope == freedom.scope && entry.earliest == freedom.lowest_start &&
           remainder(kind.size, freedom.period) == 0 && (kind.hot || !freedom.hot_deadline);
  };
  budget_.spend(2 * state.size());
  if (freedom.pins_ahead || std::ranges::none_of(state, is_safe)) {
    return std::nullopt;
  }
  std::vector<Waiting> rest;
  Bits end = freedom.lowest_start;
  for (const Waiting& entry : state) {
    if (is_safe(entry)) {
      moves_.push_back({.kind = entry.kind, .count = entry.count, .offset = end});
      end += entry.count * inventory_.kind(entry).size;
    } else {
      rest.push_back(entry);
    }
  }
  for (Waiting& entry : rest) {
    entry.earliest = std::max(entry.earliest, round_up(end, inventory_.kind(entry).alignment));
  }
  return rest;
}

bool Search::complete_by_branching(State state, const Freedom& freedom, std::size_t depth) {
  std::vector<Choice> options = choices(state, freedom);
  std::ranges::sort(options);
  if (!freedom.pins_ahead && !freedom.hot_deadline) {
    const auto repeats = std::ranges::unique(options, Choice::can_swap);
    options.erase(repeats.begin(), repeats.end());
  }
  for (const Choice& choice : options) {
    if (complete(make_move(state, choice.index), depth + 1)) {
      return true;
    }
    moves_.pop_back();
    if (gave_up()) {
      break;
    }
  }
  return false;
}

// Take the item that could end first. In a layout where it cannot move down, it starts before that
// end, or an item in its way does. No waiting item can end before either, so that one lies at its
// earliest offset. This is Giffler and Thompson's rule for active schedules.
std::vector<Search::Choice> Search::choices(State state, const Freedom& freedom) {
  const ScopeTree& tree = inventory_.tree();
  const auto earliest_end = [this](const Waiting& entry) {
    return entry.earliest + inventory_.kind(entry).size;
  };
  const Waiting& soonest = *std::ranges::min_element(state, {}, earliest_end);
  const ScopeId soonest_scope = inventory_.kind(soonest).scope;

  std::vector<Choice> result;
  result.reserve(state.size());
  for (std::size_t index = 0; index < state.size(); ++index) {
    const Kind& kind = inventory_.kind(state[index]);
    budget_.spend(2 + tree.depth(kind.scope) + tree.depth(soonest_scope));
    if (state[index].earliest < earliest_end(soonest) &&
        !tree.may_overlap(kind.scope, soonest_scope)) {
      const int end_zeros = std::countr_zero(earliest_end(state[index]) | freedom.period);
      result.push_back({.offset = state[index].earliest,
                        .cold = !kind.hot,
                        .laxity = freedom.period / kind.alignment,
                        .end_laxity = freedom.period >> end_zeros,
                        .residue = remainder(kind.size, freedom.period),
                        .in_arm = kind.scope != freedom.scope,
                        .index = index});
    }
  }
  budget_.spend_on_sorting(result.size());
  return result;
}

std::vector<Waiting> Search::make_move(State state, std::size_t chosen) {
  const ScopeTree& tree = inventory_.tree();
  const Kind& moved = inventory_.kind(state[chosen]);
  const Bits end = state[chosen].earliest + moved.size;
  moves_.push_back({.kind = state[chosen].kind, .count = 1, .offset = state[chosen].earliest});
  std::vector<Waiting> next(state.begin(), state.end());
  if (--next[chosen].count == 0) {
    next.erase(next.begin() + static_cast<std::ptrdiff_t>(chosen));
  }
  for (Waiting& entry : next) {
    const Kind& kind = inventory_.kind(entry);
    budget_.spend(1 + tree.depth(kind.scope) + tree.depth(moved.scope));
    if (entry.earliest < end && !gave_up() && !tree.may_overlap(kind.scope, moved.scope)) {
      entry.earliest = inventory_.earliest(kind, end, budget_);
    }
  }
  return next;
}

// The items of a kind take its offsets in declaration order.
std::vector<Bits> Search::offsets() const {
  std::vector<Bits> result;
  result.reserve(inventory_.items().size());
  for (const Item& item : inventory_.items()) {
    result.push_back(item.pin.value_or(0));
  }
  std::vector<std::uint32_t> placed(result.size());
  for (const Move& move : moves_) {
    const Kind& kind = inventory_.kind({.kind = move.kind});
    for (std::uint32_t index = 0; index < move.count; ++index) {
      result[kind.items[placed[move.kind]++]] = move.offset + (index * kind.size);
    }
  }
  return result;
}

}  // namespace sde::placement
