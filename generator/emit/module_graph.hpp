#pragma once

#include <vector>

#include "model/type.hpp"

namespace sde::emit {

// For each module, those whose headers its own includes.
using Graph = std::vector<std::vector<ModuleId>>;

// The modules that reach each other, each group sorted, and before the groups that it reaches.
std::vector<std::vector<ModuleId>> group_cycles(const Graph& graph);

// For each module, some that it reaches by long ways, the furthest first. A header that starts by
// including those nests only as deep as the logarithm of the longest way: compilers stop at 200.
Graph find_shortcuts(const Graph& graph);

}  // namespace sde::emit
