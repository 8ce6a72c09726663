#pragma once

#include "core/machine.hpp"

namespace vm {

// Divides the memory, and makes a machine that has no records yet. Gives NULL, or why it cannot.
const char* lay_out_machine(void* memory, usize size, const sdevm_config& config, sdevm** made);

}  // namespace vm
