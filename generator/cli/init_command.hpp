#pragma once

#include "cli/options.hpp"
#include "diagnostics/diagnostics.hpp"

namespace sde::cli {

// Writes a small project, or nothing if one of its files is already there.
void init_command(const Options& options, Diagnostics& diagnostics);

}  // namespace sde::cli
