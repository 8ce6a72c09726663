#pragma once

#include "choose/formula.hpp"

namespace sde::choose {

struct Solution {
  Choice choice;
  Integer value = 0;
};

// The `count` choices with the least objective among those that meet the clauses and the limits,
// best first, or all if there are fewer. A choice under which a formula faults does not count.
std::vector<Solution> find_best(const Problem& problem, const Formula& objective,
                                const std::vector<Formula>& limits, std::size_t count,
                                Budget& budget);

// Some choice within the domains that meets the clauses and the limits. Where it is free, it takes
// the alternative whose number is `turn`, modulo their count.
std::optional<Choice> find_any(const Problem& problem, const std::vector<Formula>& limits,
                               const Domains& domains, std::size_t turn, Budget& budget);

}  // namespace sde::choose
