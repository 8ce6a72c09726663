#pragma once

#include <optional>
#include <string>

#include "diagnostics/diagnostics.hpp"
#include "layout/target.hpp"

namespace sde::cli {

// Reads the JSON description of a processor. `sources` comes empty, and keeps only a faulty file,
// for its errors to quote: the later stages take every file there for a module's.
std::optional<Target> read_target_file(const std::string& path, Sources& sources,
                                       Diagnostics& diagnostics);

}  // namespace sde::cli
