#pragma once

#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "import/idl.hpp"
#include "import/plan.hpp"

namespace sde::dwarf {

// The planned types, each after those that it holds. Warns of whatever is lost.
std::vector<Declaration> translate(const TypeTable& table, const Plan& plan,
                                   Diagnostics& diagnostics);

}  // namespace sde::dwarf
