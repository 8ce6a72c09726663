// Monitors, found by their object's identity hash. One that is released passes straight to the
// first thread in its queue if that is more urgent, or has been passed over once. Otherwise the
// thread is only woken to claim it: if it owned the monitor while it waited for its turn, every
// later entry would block too.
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

// A thread that was woken for a monitor is about to run. False if it is blocked again.
bool claim_monitor(Thread* thread);

// Makes the first table too.
bool grow_monitor_table();

void abandon_monitors(Thread* thread);

}  // namespace vm
