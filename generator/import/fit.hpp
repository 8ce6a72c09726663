#pragma once

#include "import/idl.hpp"
#include "layout/target.hpp"

// DWARF gives sizes and offsets, but not the unnamed bit-fields or the packing that caused them.
// These functions add padding and `@align` to a struct or union until SDE's rules give the same.
namespace sde::dwarf {

// For the `c` layout. False, with the record half changed, if only packing can explain it.
bool fit_as_c(Field& record, const Target& target);

// For the `packed` layout, which can reproduce any record.
void fit_as_packed(Field& record, const Target& target);

}  // namespace sde::dwarf
