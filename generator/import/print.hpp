#pragma once

#include <span>
#include <string>

#include "import/idl.hpp"
#include "layout/target.hpp"

namespace sde::dwarf {

std::string print_idl(std::span<const Declaration> declarations, const Target& target);

}  // namespace sde::dwarf
