#pragma once

#include <algorithm>
#include <iterator>
#include <map>

#include "placement/bits.hpp"
#include "placement/budget.hpp"
#include "placement/problem.hpp"

namespace sde::placement {

// A set of bits, kept as runs that neither overlap nor touch.
class IntervalSet {
 public:
  // One past the last bit in the set.
  [[nodiscard]] Bits end() const { return runs_.empty() ? 0 : runs_.rbegin()->second; }

  void insert(Bits start, Bits end) {
    auto next = runs_.upper_bound(start);
    const bool extends = next != runs_.begin() && std::prev(next)->second >= start;
    const auto run = extends ? std::prev(next) : runs_.emplace_hint(next, start, end);
    run->second = std::max(run->second, end);
    while (next != runs_.end() && next->first <= run->second) {
      run->second = std::max(run->second, next->second);
      next = runs_.erase(next);
    }
  }

  // The smaller set goes into the larger, so that deep nests do not copy their runs at each level.
  void merge(IntervalSet other) {
    if (other.runs_.size() > runs_.size()) {
      runs_.swap(other.runs_);
    }
    for (const auto& [start, end] : other.runs_) {
      insert(start, end);
    }
  }

  // Every bit of `subset` must be in this set.
  void erase(const IntervalSet& subset) {
    for (const auto& [start, end] : subset.runs_) {
      const auto run = std::prev(runs_.upper_bound(start));
      if (end < run->second) {
        runs_.emplace_hint(std::next(run), end, run->second);
      }
      if (run->first == start) {
        runs_.erase(run);
      } else {
        run->second = start;
      }
    }
  }

  // The first aligned offset, from the aligned `offset` on, at which the item meets no run. Each
  // run that is passed costs a step; with none left, the remaining gaps are passed over.
  [[nodiscard]] Bits first_gap(Bits offset, const Item& item, Budget& budget) const {
    if (offset >= end()) {
      return offset;
    }
    auto run = runs_.upper_bound(offset);
    if (run != runs_.begin() && std::prev(run)->second > offset) {
      --run;
    }
    for (; run != runs_.end() && run->first < offset + item.size; ++run) {
      if (budget.exhausted()) {
        return round_up(end(), item.alignment);
      }
      budget.spend(1);
      offset = std::max(offset, round_up(run->second, item.alignment));
    }
    return offset;
  }

 private:
  std::map<Bits, Bits> runs_;
};

}  // namespace sde::placement
