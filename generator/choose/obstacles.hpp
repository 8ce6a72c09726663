#pragma once

#include "choose/goals.hpp"
#include "choose/rules.hpp"

// Why nothing fits. Each report names a set that cannot be met, but could be without any one of it.
namespace sde::choose {

void report_contradiction(const Problem& problem, std::vector<Rule> rules, Budget& budget,
                          Diagnostics& diagnostics);

// Some choice meets the problem's clauses, and none the goals.
void report_limits_in_the_way(const Problem& problem, const Goals& goals, Budget& budget,
                              Diagnostics& diagnostics);

}  // namespace sde::choose
