// The interpreter's registers. An operation gives true to go on, and false to leave the loop.
#pragma once

#include "core/stack.hpp"
#include "interpreter/interpreter.hpp"

namespace vm {

// Whether an operand is a slot, or a constant in the instruction.
enum class Form : u8 { slot, constant };

struct Cpu {
  Machine& vm;
  const char* pc;
  Slots slots;
  // Copies of the machine's, which a store to a slot would oblige the compiler to read again.
  char* const origin;
  const usize records;
  i32 fuel;
  Request request;

  VM_INLINE const void* instruction() const { return pc; }
  VM_INLINE u32 opcode() const { return code_instruction_get_opcode(instruction()); }
  VM_INLINE u32 a() const { return code_instruction_get_a(instruction()); }
  VM_INLINE u32 b() const { return code_instruction_get_b(instruction()); }
  VM_INLINE u32 c() const { return code_instruction_get_c(instruction()); }
  VM_INLINE i32 number() const { return code_instruction_get_number(instruction()); }
  VM_INLINE i32 extra() const { return code_extended_get_extra(instruction()); }

  VM_INLINE u32 position() const {
    return static_cast<u32>(reinterpret_cast<usize>(slots.frame) - vm.frames.origin);
  }

  VM_INLINE u32 offset_of(const char* address) const {
    return static_cast<u32>(reinterpret_cast<usize>(address) - records);
  }

  VM_INLINE bool next() {
    pc += code_instruction_SIZEOF;
    return true;
  }

  VM_INLINE bool next_extended() {
    pc += code_extended_SIZEOF;
    return true;
  }

  // Every branch target and the start of every method has a map, so a thread can stop there.
  VM_INLINE bool step_to(const char* target) {
    pc = target;
    if (--fuel <= 0 || scheduler_is_interrupted(&vm)) [[unlikely]] {
      return stop(Stop::pause);
    }
    return true;
  }

  VM_INLINE bool stop(Stop why, usize first = 0, u32 second = 0, Trap trap = Trap::none) {
    request = {why, trap, second, first};
    return false;
  }

  VM_INLINE bool trap(Trap which, u32 first = 0, u32 second = 0) {
    return stop(Stop::trap, first, second, which);
  }
};

VM_INLINE bool perform(Cpu& cpu) {
  return cpu.stop(Stop::perform);
}

}  // namespace vm
