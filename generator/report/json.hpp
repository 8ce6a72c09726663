#pragma once

#include <string>

#include "layout/layout.hpp"

// The JSON report as sdec's own scripts read it: on one line, in ASCII. They ship with it, so what
// these add to the public format may change.
namespace sde::report {

// Adds each member's `order` of declaration.
std::string report_for_debugger(const Program& program);

// Adds that, comments as `doc`, and each type's layout `under_c` and `advice` on `inline`. An
// integer that a double cannot hold is a string.
std::string report_for_page(const Program& program);

}  // namespace sde::report
