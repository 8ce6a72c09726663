#pragma once

#include <string>
#include <variant>

#include "diagnostics/diagnostics.hpp"
#include "layout/target.hpp"

namespace sde::cli {

// The target that `--target` names, or else the exit status for what was reported.
std::variant<Target, int> choose_target(const std::string& option, Sources& sources,
                                        Diagnostics& diagnostics);

// A known name wins over a file of that name.
bool names_target_file(const std::string& option);

// The table of `sdec targets`.
std::string describe_targets();

}  // namespace sde::cli
