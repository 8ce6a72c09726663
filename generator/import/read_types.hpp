#pragma once

#include <elfutils/libdw.h>

#include "import/type_table.hpp"

namespace sde::dwarf {

// Adds every struct, union, enum and typedef of one object. False if it describes no type at all,
// not even `int`. Throws Unreadable.
bool read_types(Dwarf* dwarf, TypeTable& table);

}  // namespace sde::dwarf
