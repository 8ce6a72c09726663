// Native methods. One that takes long does a bounded piece, keeps its progress in its own
// arguments, and asks to be run again.
#pragma once

#include "core/calls.hpp"

namespace vm {

// What becomes of the instruction that a thread stands at.
enum class Next : u8 {
  done,
  // It is run again: after a step, or with none.
  again,
  at_once,
  // The thread has been sent into another frame, or has ended.
  elsewhere,
};

struct Native {
  Slots slots;
  u32 result;

  // The index counts slots.
  template <typename Value>
  Value get(u32 index) const {
    return slots.get<Value>(slot_at(index));
  }

  template <typename Value>
  void set(u32 index, Value value) const {
    slots.set(slot_at(index), value);
  }

  template <typename Value>
  Next give(Value value) const {
    slots.set(result, value);
    return Next::done;
  }

  // For a method whose result becomes this one's.
  Continuation continuation() const { return after_instruction(code_instruction_SIZEOF, result); }
};

Next call_native(u32 index, Native native);

// The static at `binding` keeps the index of the host's function, plus one.
Next call_foreign(u32 binding, Native native);

// The index of one of the machine's own, or -1.
i32 find_native(Method method);

}  // namespace vm
