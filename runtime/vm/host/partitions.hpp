// sdevm --partition: the best division of a scratchpad for a recorded run.
#pragma once

#include "host/options.hpp"

namespace vm {

void print_partitions(const ScratchpadOptions& options);

}  // namespace vm
