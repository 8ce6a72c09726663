#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "placement/budget.hpp"
#include "placement/inventory.hpp"

namespace sde::placement {

// States of a search that lead nowhere. Nor does one in which the same items wait, none of them
// able to start earlier.
class DeadEnds {
 public:
  void add(std::span<const Waiting> state) {
    std::vector<Waiting>& states = states_[hash(state)];
    states.insert(states.end(), state.begin(), state.end());
    states.push_back({});
  }

  bool covers(std::span<const Waiting> state, Budget& budget) const {
    budget.spend(state.size());
    const auto found = states_.find(hash(state));
    if (found == states_.end()) {
      return false;
    }
    budget.spend(found->second.size() / 2);
    std::size_t matched = 0;
    bool matches = true;
    for (const Waiting& dead : found->second) {
      if (dead.count != 0) {
        matches = matches && matched < state.size() && is_no_better(state[matched], dead);
        ++matched;
      } else if (matches && matched == state.size()) {
        return true;
      } else {
        matched = 0;
        matches = true;
      }
    }
    return false;
  }

 private:
  static bool is_no_better(const Waiting& entry, const Waiting& dead) {
    return entry.kind == dead.kind && entry.count == dead.count && entry.earliest >= dead.earliest;
  }

  static std::uint64_t hash(std::span<const Waiting> state) {
    constexpr std::uint64_t kMultiplier = 0x9e3779b97f4a7c15;
    std::uint64_t value = 0;
    for (const Waiting& entry : state) {
      value = (value + entry.kind + 1) * kMultiplier;
      value = ((value ^ (value >> 32U)) + entry.count) * kMultiplier;
    }
    return value;
  }

  // The states of one hash lie end to end, each closed by an entry whose count is zero.
  std::unordered_map<std::uint64_t, std::vector<Waiting>> states_;
};

}  // namespace sde::placement
