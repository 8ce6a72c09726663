#pragma once

#include <elfutils/libdw.h>

#include <functional>
#include <string>

#include "layout/target.hpp"

namespace sde::dwarf {

// The debug information is relocated, and lives until the call returns.
using ObjectVisitor = std::function<void(Dwarf*, const Target&)>;

// Visits an ELF file, or each member of an archive, if it has debug information. Throws Unreadable.
void for_each_object(const std::string& path, const ObjectVisitor& visit);

}  // namespace sde::dwarf
