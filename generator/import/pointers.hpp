#pragma once

#include <string>

#include "import/plan.hpp"

namespace sde::dwarf {

// `ptr<const T>`, `fnptr`, or plain `ptr` where the target has no name in the .idl.
std::string spell_pointer(const Use& use, const TypeTable& table, const Plan& plan);

}  // namespace sde::dwarf
