#pragma once

#include "choose/formula.hpp"

namespace sde::choose {

// Says that its sums, its rests and its constant, each with its factor, add up to at most zero.
struct Inequality {
  struct Sum {
    Integer factor = 1;
    std::size_t quantity = 0;
  };
  // What is not linear in the sums, and so is known only as a range.
  struct Rest {
    Integer factor = 1;
    Formula formula;
    // What a division drops. Narrower quantities would hardly make it any narrower.
    bool is_remainder = false;
  };

  std::vector<Sum> sums;
  std::vector<Rest> rests;
  Integer constant = 0;
  // All of it has been multiplied by this, to be rid of divisions.
  Integer scale = 1;

  // Nothing if a rest can only fault.
  [[nodiscard]] std::optional<Range> range_of_rests(std::span<const Range> quantities) const;
};

Inequality at_most_zero(Terms formula, const Problem& problem);

// Whatever choice meets the limit meets all of these.
std::vector<Inequality> inequalities_of(Terms limit, const Problem& problem);

}  // namespace sde::choose
