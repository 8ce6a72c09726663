#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "placement/budget.hpp"
#include "placement/problem.hpp"
#include "placement/scope_tree.hpp"

namespace sde::placement {

// Where a layout must end, and where its unpinned hot items must.
struct Goal {
  Bits end = 0;
  Bits hot_end = 0;

  [[nodiscard]] bool hurries_hot_items() const { return hot_end < end; }
};

// Unpinned items that differ only in their place in the declaration.
struct Kind {
  Bits size = 0;
  Bits alignment = 1;
  ScopeId scope = kRootScope;
  bool hot = false;
  // Their indices, rising.
  std::span<const std::uint32_t> items;
};

// Pinned items of one scope that follow each other without a gap.
struct PinnedRun {
  Bits start = 0;
  Bits end = 0;
  ScopeId scope = kRootScope;
  // The greatest end of this run and all before it.
  Bits reach = 0;
};

// The items of a kind that are still to be placed. Lists of these keep the order of the kinds.
struct Waiting {
  std::uint32_t kind = 0;
  std::uint32_t count = 0;
  // The first offset, after all that was placed in their way, that is aligned and clear of pins.
  Bits earliest = 0;
};

// A problem as the bound and the search see it.
class Inventory {
 public:
  Inventory(std::span<const Item> items, const ScopeTree& tree);
  // Kinds point into the inventory.
  Inventory(const Inventory&) = delete;
  Inventory(Inventory&&) = delete;
  Inventory& operator=(const Inventory&) = delete;
  Inventory& operator=(Inventory&&) = delete;
  ~Inventory() = default;

  [[nodiscard]] std::span<const Item> items() const { return items_; }
  [[nodiscard]] const ScopeTree& tree() const { return tree_; }
  [[nodiscard]] const Kind& kind(const Waiting& waiting) const { return kinds_[waiting.kind]; }
  [[nodiscard]] Bits pins_end() const { return runs_.empty() ? 0 : runs_.back().reach; }

  // By rising start, every run that ends after `offset`, and maybe others.
  [[nodiscard]] std::span<const PinnedRun> runs_after(Bits offset) const;

  // The first offset from `from` on that is aligned for the kind and clear of pins.
  [[nodiscard]] Bits earliest(const Kind& kind, Bits from, Budget& budget) const;

  // All kinds, by their first item. If the budget runs out, offsets may be too low, never too high.
  [[nodiscard]] std::vector<Waiting> all_waiting(Budget& budget) const;

 private:
  void group_into_kinds();
  void merge_pins();

  std::span<const Item> items_;
  const ScopeTree& tree_;
  std::vector<std::uint32_t> unpinned_;
  std::vector<Kind> kinds_;
  std::vector<PinnedRun> runs_;
};

}  // namespace sde::placement
