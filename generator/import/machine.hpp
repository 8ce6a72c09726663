#pragma once

#include <gelf.h>

#include "layout/target.hpp"

namespace sde::dwarf {

// For a processor that no built-in target describes, a guess under a name that none has.
Target target_of(const GElf_Ehdr& header);

}  // namespace sde::dwarf
