#pragma once

#include "cli/options.hpp"
#include "diagnostics/diagnostics.hpp"
#include "layout/layout.hpp"

namespace sde::cli {

// Prints the report in the format that the options ask for.
void layout_command(const Program& program, const Options& options, Diagnostics& diagnostics);

}  // namespace sde::cli
