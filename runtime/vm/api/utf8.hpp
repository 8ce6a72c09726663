// Between the host's UTF-8 and Java's UTF-16. The core has no C library to ask.
#pragma once

#include <span>

#include "core/basics.hpp"

namespace vm {

// Gives the count of units, and stores them unless `units` is NULL. A bad sequence is U+FFFD.
usize decode_utf8(Text text, u16* units);

// As snprintf, but in whole characters. A lone surrogate is a question mark, as in Java.
usize encode_utf8(std::span<const u16> units, std::span<char> buffer);

}  // namespace vm
