#pragma once

#include <string>
#include <vector>

#include "emit/frame.hpp"

namespace sde::emit {

// The typedefs of all the types, each after any that it names.
void declare_types(Text& out, const std::vector<TypeId>& types, Context& context);

// The type's comment, its size and alignment, and its struct or a table of its offsets. Returns,
// for each node, the name that the struct gives it, if any.
std::vector<std::string> define_type(Text& out, const Frame& frame);

}  // namespace sde::emit
