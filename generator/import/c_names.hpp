#pragma once

#include <vector>

#include "import/idl.hpp"

namespace sde::dwarf {

// Makes the names of members and constants distinct, names the functions that give the lengths of
// flexible arrays, and adds `@name` wherever two declarations would give one generated C name.
void settle_names(std::vector<Declaration>& declarations);

}  // namespace sde::dwarf
