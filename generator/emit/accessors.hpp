#pragma once

#include <string>
#include <vector>

#include "emit/frame.hpp"

namespace sde::emit {

// `struct_members` holds the names that the type's C struct gives its nodes, if it has one.
void define_cells(Text& out, const Frame& frame, const std::vector<std::string>& struct_members);
void define_accessors(const Headers& headers, const Frame& frame,
                      const std::vector<std::string>& struct_members);

}  // namespace sde::emit
