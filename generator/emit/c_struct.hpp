#pragma once

#include <string>
#include <vector>

#include "emit/frame.hpp"

namespace sde::emit {

// A static type as a C struct with the same size and alignment. Members that C can express at
// their offsets are named, by their paths, and the rest is bytes. Returns each node's name, if any.
std::vector<std::string> define_struct(Text& out, const Frame& frame);

}  // namespace sde::emit
