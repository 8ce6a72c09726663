#pragma once

#include "emit/frame.hpp"

namespace sde::emit {

// For a word type: a test, a getter and a constructor for each arm, and what a collector needs.
void define_word(const Headers& headers, const Frame& frame);

}  // namespace sde::emit
