// Runs a thread: interprets it, and does what the interpreter's loop leaves undone.
#pragma once

#include "core/machine.hpp"

namespace vm {

// Until the fuel is used up, or the scheduler has cause to look again.
void run_thread(Machine& vm);

}  // namespace vm
