#pragma once

#include "cli/options.hpp"
#include "diagnostics/diagnostics.hpp"
#include "layout/target.hpp"

namespace sde::cli {

// Prints the best combination, or nothing after an error. Returns the exit status.
int choose_command(const Options& options, const Target& target, Sources& sources,
                   Diagnostics& diagnostics);

}  // namespace sde::cli
