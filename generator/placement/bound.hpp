#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "placement/budget.hpp"
#include "placement/inventory.hpp"
#include "placement/problem.hpp"

namespace sde::placement {

// Shows by counting that a goal is out of reach.
//
// Mark every n-th bit. Wherever it lies, an item covers some least number of marks, and items that
// may not overlap cover different ones. So, for any offset, the items that cannot start before it
// need no more marks than lie between it and the end: a scope the sum of its members' needs, and a
// union those of its neediest arm. With n = 1 this adds up sizes; with n an alignment it also
// counts the padding that no less aligned item could fill.
class Bound {
 public:
  explicit Bound(const Inventory& inventory);

  // False only if the waiting items cannot be placed within the goal.
  bool admits(std::span<const Waiting> waiting, Goal goal, Budget& budget);

 private:
  // A pinned run, or the waiting items of a kind.
  struct Load {
    Bits start = 0;
    Bits size = 0;
    Bits alignment = 1;
    // Zero for a pinned run.
    std::uint32_t count = 0;
    ScopeId scope = kRootScope;

    auto operator<=>(const Load&) const = default;
  };

  // The marks that a scope needs, and the union whose first arm it is. A tally from an earlier
  // round stands for zero, which saves clearing all scopes to count a few.
  struct Tally {
    std::uint64_t round = 0;
    Bits scope_needs = 0;
    Bits union_needs = 0;
  };

  class Marks;

  void gather_loads(std::span<const Waiting> waiting, Bits end, bool only_hot);
  bool loads_fit(Bits end, Budget& budget);
  bool marks_suffice(const Marks& marks, Bits end, Budget& budget);
  void add_need(ScopeId scope, Bits need, Budget& budget);
  Tally& tally(ScopeId scope);

  const Inventory& inventory_;
  std::vector<Load> loads_;
  std::vector<Tally> tallies_;
  std::uint64_t round_ = 0;
};

}  // namespace sde::placement
