// Monitors, found by their object's identity hash. One that is released passes straight to the
// first thread in its queue, so that the scheduler's order holds.
#pragma once

#include "core/threads.hpp"

namespace vm {

// The running thread enters, or is blocked until it has. False if there is no room for a monitor.
bool enter_monitor(Ref object);

// Each does nothing, and gives false, unless no other thread is concerned and no memory is needed.
bool try_enter_monitor(Ref object);
bool try_exit_monitor(Ref object);

// The monitor, if the running thread owns it.
Monitor* owned_monitor(Ref object);

void exit_monitor(Monitor* monitor);
void wait_in(Monitor* monitor, i64 deadline);

// A thread that waited in a monitor now waits for it.
void contend(Thread* thread);

void abandon_monitors(Thread* thread);

}  // namespace vm
