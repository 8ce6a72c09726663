#include "placement/place.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "placement/bits.hpp"
#include "placement/bound.hpp"
#include "placement/budget.hpp"
#include "placement/bundles.hpp"
#include "placement/declared_order.hpp"
#include "placement/first_fit.hpp"
#include "placement/inventory.hpp"
#include "placement/scope_tree.hpp"
#include "placement/search.hpp"

namespace sde::placement {
namespace {

// The order of these lists and the step limits decide which layout a type gets. A change to any of
// them changes binary interfaces.
constexpr std::array kBundlings{Bundling::kSpaced, Bundling::kBackfilled, Bundling::kTight};
constexpr std::array kOrders{Order::kFalling, Order::kFallingRaggedLast, Order::kRising,
                             Order::kFallingHotWithin, Order::kUnionsLast};

struct Effort {
  std::uint64_t greedy_steps = 0;
  std::uint64_t size_steps = 0;
  std::uint64_t hot_steps = 0;
};

constexpr Effort kBundledEffort{
    .greedy_steps = 100'000, .size_steps = 150'000, .hot_steps = 50'000};
constexpr Effort kFullEffort{
    .greedy_steps = 1'500'000, .size_steps = 4'000'000, .hot_steps = 750'000};
// With more items than this a step is slower, and the search for the size seldom gains.
constexpr std::size_t kManyItems = 400;
constexpr Effort kEffortForMany{
    .greedy_steps = 1'500'000, .size_steps = 1'200'000, .hot_steps = 500'000};
constexpr std::uint64_t kStepsToClearPins = 200'000;

// One scope of whole members that leave no padding when they go by falling alignment.
bool is_plain(const Problem& problem) {
  return std::ranges::all_of(problem.items, [](const Item& item) {
    return item.scope == kRootScope && !item.pin && !item.hot && item.alignment >= kByte &&
           remainder(item.size, item.alignment) == 0;
  });
}

// What the general way would give, without its tables.
Solution place_plain(const std::vector<Item>& items) {
  Solution solution{.offsets = std::vector<Bits>(items.size()), .minimal = true};
  Bits alignments = 0;
  for (const Item& item : items) {
    alignments |= item.alignment;
  }
  while (alignments != 0) {
    const Bits alignment = std::bit_floor(alignments);
    alignments -= alignment;
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (items[index].alignment == alignment) {
        solution.offsets[index] = solution.end;
        solution.end += items[index].size;
      }
    }
  }
  return solution;
}

// Keeps the best layout offered: the smallest, then the one whose hot items end first, then the
// one offered first.
class Contest {
 public:
  explicit Contest(const Problem& problem)
      : problem_(problem),
        tree_(problem.scopes),
        inventory_(problem.items, tree_),
        bound_(inventory_) {
    Budget budget(kStepsToClearPins);
    all_waiting_ = inventory_.all_waiting(budget);
  }

  Solution run() && {
    if (std::ranges::any_of(problem_.items, is_loose_bit_field)) {
      for (const Bundling bundling : kBundlings) {
        if (!decided()) {
          try_bundled(Bundles(problem_, bundling));
        }
      }
    }
    try_first_fits(nullptr);
    if (!decided()) {
      try_declared_order();
    }
    try_search(inventory_, nullptr,
               problem_.items.size() > kManyItems ? kEffortForMany : kFullEffort);
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool decided() const { return best_.minimal && hot_end_is_least_; }
  [[nodiscard]] Goal smaller() const {
    return {.end = score_.end - problem_.granule, .hot_end = score_.end - problem_.granule};
  }
  [[nodiscard]] Goal hotter() const {
    return {.end = score_.end, .hot_end = score_.hot_end - kByte};
  }

  [[nodiscard]] bool applies(Order order) const {
    if (order == Order::kFallingHotWithin) {
      return score_.hot_end != 0;
    }
    return order != Order::kUnionsLast || tree_.size() > 1;
  }

  void try_bundled(const Bundles& bundles) {
    try_first_fits(&bundles);
    if (!decided()) {
      try_search(Inventory(bundles.items(), tree_), &bundles, kBundledEffort);
    }
  }

  void try_first_fits(const Bundles* bundles) {
    const std::vector<Item>& items = bundles != nullptr ? bundles->items() : problem_.items;
    for (const Order order : kOrders) {
      if (!decided() && applies(order)) {
        offer(first_fit(items, tree_, order), bundles);
      }
    }
  }

  void try_declared_order() {
    if (std::optional<std::vector<Bits>> offsets = place_as_declared(problem_.items, tree_)) {
      offer(std::move(*offsets), nullptr);
    }
  }

  void try_search(const Inventory& inventory, const Bundles* bundles, Effort effort) {
    if (!best_.minimal) {
      offer_if_found(Search(inventory, effort.greedy_steps).descend(), bundles);
      Search search(inventory, effort.size_steps);
      while (!best_.minimal && offer_if_found(search.reach(smaller()), bundles)) {
      }
      // That no bundled layout is smaller proves nothing about the others.
      best_.minimal = best_.minimal || (bundles == nullptr && !search.gave_up());
    }
    if (!hot_end_is_least_) {
      Search search(inventory, effort.hot_steps);
      while (!hot_end_is_least_ && offer_if_found(search.reach(hotter()), bundles)) {
      }
    }
  }

  bool offer_if_found(std::optional<std::vector<Bits>> offsets, const Bundles* bundles) {
    if (offsets) {
      offer(std::move(*offsets), bundles);
    }
    return offsets.has_value();
  }

  void offer(std::vector<Bits> offsets, const Bundles* bundles) {
    if (bundles != nullptr) {
      offsets = bundles->unbundle(offsets);
    }
    Bits end = 0;
    Bits hot_end = 0;
    for (std::size_t index = 0; index < offsets.size(); ++index) {
      const Item& item = problem_.items[index];
      end = std::max(end, offsets[index] + item.size);
      hot_end = item.hot && !item.pin ? std::max(hot_end, offsets[index] + item.size) : hot_end;
    }
    const Goal score{.end = round_up(end, problem_.granule), .hot_end = round_up(hot_end, kByte)};
    if (!best_.offsets.empty() &&
        std::pair(score.end, score.hot_end) >= std::pair(score_.end, score_.hot_end)) {
      return;
    }
    score_ = score;
    best_.offsets = std::move(offsets);
    best_.end = end;
    best_.minimal = best_.minimal || !bound_admits(smaller());
    hot_end_is_least_ = hot_end == 0 || !bound_admits(hotter());
  }

  bool bound_admits(Goal goal) {
    // The bound counts its steps, but always runs to its end.
    Budget unused(0);
    return bound_.admits(all_waiting_, goal, unused);
  }

  const Problem& problem_;
  ScopeTree tree_;
  Inventory inventory_;
  Bound bound_;
  std::vector<Waiting> all_waiting_;
  Solution best_;
  // The tightest goal that best_ meets.
  Goal score_;
  bool hot_end_is_least_ = false;
};

}  // namespace

Solution place(const Problem& problem) {
  return is_plain(problem) ? place_plain(problem.items) : Contest(problem).run();
}

}  // namespace sde::placement
