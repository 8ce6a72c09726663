#pragma once

#include <string>

#include "loader/class_file.hpp"

namespace vm::fuzz {

// The file with one edit to its code, stack maps, handlers, flags or constants. Most such edits
// keep the format sound, and so reach the verifier.
std::string mutate_class(const ClassFile& file, unsigned seed);

}  // namespace vm::fuzz
