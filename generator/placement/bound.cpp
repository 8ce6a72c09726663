#include "placement/bound.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "placement/bits.hpp"

namespace sde::placement {

// The bits at `phase`, `phase + spacing` and so on.
class Bound::Marks {
 public:
  Marks(Bits spacing, Bits phase)
      : spacing_(spacing), phase_(phase), shift_(std::countr_zero(spacing)) {}

  [[nodiscard]] Bits between(Bits start, Bits end) const { return before(end) - before(start); }

  [[nodiscard]] Bits least_covered_by(const Load& load) const {
    if (load.count == 0) {
      return between(load.start, load.start + load.size);
    }
    // An item covers fewest when it starts as soon after a mark as its alignment allows.
    const Bits step = std::min(load.alignment, spacing_);
    const Bits start = round_up(phase_ + 1, step);
    return between(start, start + load.size) * load.count;
  }

 private:
  [[nodiscard]] Bits before(Bits offset) const {
    return (offset + spacing_ - 1 - phase_) >> shift_;
  }

  Bits spacing_;
  Bits phase_;
  int shift_;
};

Bound::Bound(const Inventory& inventory)
    : inventory_(inventory), tallies_(inventory.tree().size()) {}

bool Bound::admits(std::span<const Waiting> waiting, Goal goal, Budget& budget) {
  if (inventory_.pins_end() > goal.end) {
    return false;
  }
  if (goal.hurries_hot_items()) {
    gather_loads(waiting, goal.hot_end, true);
    if (!loads_fit(goal.hot_end, budget)) {
      return false;
    }
  }
  gather_loads(waiting, goal.end, false);
  return loads_fit(goal.end, budget);
}

void Bound::gather_loads(std::span<const Waiting> waiting, Bits end, bool only_hot) {
  loads_.clear();
  loads_.reserve(waiting.size());
  Bits lowest_start = end;
  for (const Waiting& entry : waiting) {
    const Kind& kind = inventory_.kind(entry);
    if (kind.hot || !only_hot) {
      lowest_start = std::min(lowest_start, entry.earliest);
      loads_.push_back({.start = entry.earliest,
                        .size = kind.size,
                        .alignment = kind.alignment,
                        .count = entry.count,
                        .scope = kind.scope});
    }
  }
  for (const PinnedRun& run : inventory_.runs_after(lowest_start)) {
    if (run.start >= end) {
      break;
    }
    loads_.push_back(
        {.start = run.start, .size = std::min(run.end, end) - run.start, .scope = run.scope});
  }
  // A total order, since even the steps that a refusal takes must be the same on every host.
  std::ranges::sort(loads_, std::greater{});
}

bool Bound::loads_fit(Bits end, Budget& budget) {
  budget.spend_on_sorting(loads_.size());
  Bits alignments = 0;
  // The spacings at which an aligned item leaves padding behind it. Others add nothing to the sum.
  Bits padded = 0;
  for (const Load& load : loads_) {
    if (load.start + load.size > end) {
      return false;
    }
    const Bits dividing_size = (Bits{2} << std::countr_zero(load.size)) - 1;
    alignments |= load.alignment;
    padded |= load.count == 0 ? ~Bits{0} : ((2 * load.alignment) - 1) & ~dividing_size;
  }
  if (!marks_suffice(Marks(1, 0), end, budget)) {
    return false;
  }
  for (Bits rest = alignments & ~Bits{1}; rest != 0; rest &= rest - 1) {
    const Bits spacing = Bits{1} << std::countr_zero(rest);
    if ((padded & spacing) != 0 && !marks_suffice(Marks(spacing, 0), end, budget)) {
      return false;
    }
    // With a mark just past the end, a last, partial stretch is of no use to what would cross it.
    const Bits phase = remainder(end, spacing);
    if (phase != 0 && !marks_suffice(Marks(spacing, phase), end, budget)) {
      return false;
    }
  }
  return true;
}

bool Bound::marks_suffice(const Marks& marks, Bits end, Budget& budget) {
  ++round_;
  for (const Load& load : loads_) {
    add_need(load.scope, marks.least_covered_by(load), budget);
    if (tally(kRootScope).scope_needs > marks.between(load.start, end)) {
      return false;
    }
  }
  return true;
}

// An arm passes on only what it needs beyond the neediest arm so far.
void Bound::add_need(ScopeId scope, Bits need, Budget& budget) {
  const ScopeTree& tree = inventory_.tree();
  while (true) {
    budget.spend(1);
    const Bits needs = tally(scope).scope_needs += need;
    if (scope == kRootScope) {
      return;
    }
    Bits& union_needs = tally(tree.union_of(scope)).union_needs;
    if (needs <= union_needs) {
      return;
    }
    need = needs - union_needs;
    union_needs = needs;
    scope = tree.parent(scope);
  }
}

Bound::Tally& Bound::tally(ScopeId scope) {
  Tally& entry = tallies_[scope];
  if (entry.round != round_) {
    entry = {.round = round_};
  }
  return entry;
}

}  // namespace sde::placement
