#pragma once

#include <string>

#include "diagnostics/diagnostics.hpp"
#include "source/sources.hpp"

namespace sde {

// In the order of the source, each with its line, a caret and its notes.
std::string render(const Diagnostics& diagnostics, const Sources& sources, bool colour);

}  // namespace sde
