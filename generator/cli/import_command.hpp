#pragma once

#include "cli/options.hpp"
#include "diagnostics/diagnostics.hpp"

namespace sde::cli {

// Prints the .idl, or nothing after an error.
void import_command(const Options& options, Diagnostics& diagnostics);

}  // namespace sde::cli
