#pragma once

#include "cli/options.hpp"
#include "diagnostics/diagnostics.hpp"
#include "layout/layout.hpp"

namespace sde::cli {

// Prints the differences, and gives the exit status that diff(1) would.
int diff_command(const Options& options, Diagnostics& diagnostics);

// Reports an error if a type of the options' baseline has changed.
void require_baseline(const Program& program, const Options& options, Diagnostics& diagnostics);

}  // namespace sde::cli
