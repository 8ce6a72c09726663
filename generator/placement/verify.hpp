#pragma once

#include <optional>
#include <string>
#include <vector>

#include "placement/problem.hpp"

namespace sde::placement {

// Describes the first broken rule, if any: each item is aligned, ends by `limit`, lies at its pin,
// and overlaps others only across the arms of a union. It shares no code with the placer, so that
// one mistake cannot both make a faulty layout and pass it.
std::optional<std::string> find_violation(const Problem& problem, const std::vector<Bits>& offsets,
                                          Bits limit);

}  // namespace sde::placement
