// Calls and throws that the machine makes on the running thread, from outside the interpreter.
#pragma once

#include <initializer_list>

#include "core/stack.hpp"

namespace vm {

// Where a frame's caller goes on.
struct Continuation {
  u32 resume;
  u32 result;
};

// Past the instruction of that size at which the thread stands.
Continuation after_instruction(u32 bytes, u32 result = slot_at(0));

// Builds the method's frame above the newest, for the caller to fill in and then `enter_frame`.
// If it gives none, an error is on its way instead.
Slots prepare_frame(Method method, Continuation continuation);
void enter_frame(Slots prepared);

void call_method(Method method, std::initializer_list<u32> arguments, Continuation continuation);

// If the trap returns, the instruction is tried again.
void raise(Trap trap, std::initializer_list<u32> arguments = {0, 0});
// Throws the machine's error.
void raise_error();

// Pops one frame of a thread that is throwing, or enters the handler.
void unwind_frame();

// Gives true if the allocation will now succeed. Otherwise the thread is to try again, once it
// runs.
bool make_room(usize bytes);
// Likewise for an outcome of the heap's.
bool heed(heap_outcome_t outcome);

// Stops every thread for good.
void exit_machine(i32 status);
void report_uncaught(Ref thrown);

}  // namespace vm
