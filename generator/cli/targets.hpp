#pragma once

#include <string>
#include <variant>

#include "diagnostics/diagnostics.hpp"
#include "layout/target.hpp"

namespace sde::cli {

// The target that `--target` names, or else the exit status for what was reported.
std::variant<Target, int> choose_target(const std::string& option, Diagnostics& diagnostics);

// The table of `sdec targets`.
std::string describe_targets();

}  // namespace sde::cli
