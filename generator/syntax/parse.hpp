#pragma once

#include "diagnostics/diagnostics.hpp"
#include "source/sources.hpp"
#include "syntax/tree.hpp"

namespace sde::syntax {

// Gives every declaration that could be read, and reports the rest.
File parse(FileId id, std::string_view text, Diagnostics& diagnostics);

}  // namespace sde::syntax
