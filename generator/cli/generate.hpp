#pragma once

#include <vector>

#include "cli/options.hpp"
#include "diagnostics/diagnostics.hpp"
#include "emit/emit.hpp"
#include "syntax/load.hpp"

namespace sde::cli {

// Writes the headers, and the files that tell a build system about them.
void write_generated(std::vector<emit::File>& headers, const Program& program,
                     const syntax::Configuration& configuration, const Sources& sources,
                     const Options& options, Diagnostics& diagnostics);

}  // namespace sde::cli
