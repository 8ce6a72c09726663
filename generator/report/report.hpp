#pragma once

#include <string>

#include "layout/layout.hpp"

namespace sde::report {

// For people: each type's members and holes, and the bytes saved against C's layout.
std::string as_text(const Program& program);

// For programs. docs/reports.md describes the format.
std::string as_json(const Program& program);

}  // namespace sde::report
