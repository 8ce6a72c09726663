#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace sde::choose {

// Several knapsacks that must all hold one item of each group. Each is scaled so that the lightest
// choice for it weighs 0 and the heaviest 1.
struct Knapsacks {
  std::vector<double> capacities;
  // For each item, its load on each knapsack.
  std::vector<double> loads;
  // Where each group's items end.
  std::vector<std::size_t> group_ends;
};

// A blend is a weighted sum of the knapsacks, so whatever fits them all fits it. In a blend, an
// item's burden is the share that it takes of the room that the lightest items leave. One with a
// burden above 1 is in no solution.
//
// Gives each item's greatest burden, in the blends met on the way to the tightest. Nothing if not
// even fractions of items fit. Any blend is sound, so rounding in the search for them can cost time
// but never a solution.
std::optional<std::vector<double>> weigh_items(const Knapsacks& knapsacks);

}  // namespace sde::choose
