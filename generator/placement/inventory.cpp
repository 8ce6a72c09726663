#include "placement/inventory.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

#include "placement/bits.hpp"

namespace sde::placement {

Inventory::Inventory(std::span<const Item> items, const ScopeTree& tree)
    : items_(items), tree_(tree) {
  group_into_kinds();
  merge_pins();
}

void Inventory::group_into_kinds() {
  unpinned_.reserve(items_.size());
  for (std::uint32_t index = 0; index < items_.size(); ++index) {
    if (!items_[index].pin) {
      unpinned_.push_back(index);
    }
  }
  const auto traits = [this](std::uint32_t index) {
    const Item& item = items_[index];
    return std::tie(item.scope, item.size, item.alignment, item.hot);
  };
  std::ranges::sort(unpinned_, {},
                    [&](std::uint32_t index) { return std::pair(traits(index), index); });

  for (std::span<const std::uint32_t> rest = unpinned_; !rest.empty();) {
    std::size_t count = 1;
    while (count < rest.size() && traits(rest[count]) == traits(rest.front())) {
      ++count;
    }
    const Item& item = items_[rest.front()];
    kinds_.push_back({.size = item.size,
                      .alignment = item.alignment,
                      .scope = item.scope,
                      .hot = item.hot,
                      .items = rest.first(count)});
    rest = rest.subspan(count);
  }
  // So the kinds of an arm, and of a union, are consecutive, as their items are.
  std::ranges::sort(kinds_, {}, [](const Kind& kind) { return kind.items.front(); });
}

void Inventory::merge_pins() {
  std::vector<PinnedRun> pins;
  for (const Item& item : items_) {
    if (item.pin) {
      pins.push_back({.start = *item.pin, .end = *item.pin + item.size, .scope = item.scope});
    }
  }
  std::ranges::sort(pins, {}, [](const PinnedRun& pin) { return std::pair(pin.start, pin.scope); });

  Bits reach = 0;
  for (const PinnedRun& pin : pins) {
    if (!runs_.empty() && runs_.back().end == pin.start && runs_.back().scope == pin.scope) {
      runs_.back().end = pin.end;
    } else {
      runs_.push_back(pin);
    }
    reach = std::max(reach, pin.end);
    runs_.back().reach = reach;
  }
}

std::span<const PinnedRun> Inventory::runs_after(Bits offset) const {
  return {std::ranges::upper_bound(runs_, offset, {}, &PinnedRun::reach), runs_.end()};
}

Bits Inventory::earliest(const Kind& kind, Bits from, Budget& budget) const {
  Bits offset = round_up(from, kind.alignment);
  for (const PinnedRun& run : runs_after(offset)) {
    if (run.start >= offset + kind.size) {
      break;
    }
    budget.spend(1 + tree_.depth(run.scope) + tree_.depth(kind.scope));
    if (run.end > offset && !tree_.may_overlap(run.scope, kind.scope)) {
      offset = round_up(run.end, kind.alignment);
    }
  }
  return offset;
}

std::vector<Waiting> Inventory::all_waiting(Budget& budget) const {
  std::vector<Waiting> waiting;
  waiting.reserve(kinds_.size());
  for (std::uint32_t index = 0; index < kinds_.size(); ++index) {
    const Kind& kind = kinds_[index];
    waiting.push_back({.kind = index,
                       .count = static_cast<std::uint32_t>(kind.items.size()),
                       .earliest = budget.exhausted() ? 0 : earliest(kind, 0, budget)});
  }
  return waiting;
}

}  // namespace sde::placement
