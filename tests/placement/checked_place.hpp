#pragma once

#include <algorithm>
#include <cstddef>

#include "placement/place.hpp"
#include "placement/verify.hpp"
#include "support/catch.hpp"

namespace sde::placement::testing {

// place(), with what must hold of every solution.
inline Solution checked_place(const Problem& problem) {
  REQUIRE_FALSE(find_pin_conflict(problem).has_value());
  Solution solution = place(problem);
  REQUIRE(find_violation(problem, solution.offsets, solution.end).value_or("valid") == "valid");
  Bits end = 0;
  for (std::size_t index = 0; index < problem.items.size(); ++index) {
    end = std::max(end, solution.offsets[index] + problem.items[index].size);
  }
  REQUIRE(solution.end == end);
  return solution;
}

}  // namespace sde::placement::testing
