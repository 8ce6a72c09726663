// The loop that runs translated code. It leaves whatever is rare or long to its caller.
#pragma once

#include "core/machine.hpp"

namespace vm {

// Why it stopped. Except after a pause, the thread stands at the instruction that asks.
enum class Stop : u8 {
  pause,
  // `trap` is to be called with `first` and `second`.
  trap,
  // The method `first` has no code, or its frame does not fit where the others are.
  call,
  // The heap has no room at hand for `first` bytes.
  refill,
  // The index `second` is outside the array `first`; for an array's length, it has none.
  bounds,
  // The instruction is not one that the loop carries out, or not this time.
  perform,
};

struct Request {
  Stop stop;
  Trap trap;
  u32 second;
  usize first;
};

// Runs the machine's `thread` for as long as its `fuel` lasts.
Request interpret(Machine& vm);

}  // namespace vm
