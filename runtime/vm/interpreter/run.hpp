// Shares the processor between the threads and the collector.
#pragma once

#include "core/machine.hpp"

namespace vm {

sdevm_status run(u64 steps);

}  // namespace vm
