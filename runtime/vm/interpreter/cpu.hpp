// The interpreter's registers. An operation gives true to go on, and false to leave the loop.
#pragma once

#include "core/stack.hpp"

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
  dispatch_request_t request;

  VM_INLINE static Cpu load(Machine& vm) {
    const usize frame = vm.frames.origin + threads_thread_get_top(vm.thread);
    return {.vm = vm,
            .pc = record_at<const char>(vm.records, threads_thread_get_resume(vm.thread)),
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the origin may lie outside any block.
            .slots = {reinterpret_cast<threads_frame_t*>(frame)},
            .origin = vm.heap.origin,
            .records = vm.records,
            .fuel = vm.fuel};
  }

  VM_INLINE void save() const {
    Thread* thread = vm.thread;
    vm.fuel = fuel;
    threads_thread_set_top(thread, position());
    threads_thread_set_resume(thread, offset_of(pc));
  }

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

  VM_INLINE bool next(usize bytes = code_instruction_SIZEOF) {
    pc += bytes;
    return true;
  }

  VM_INLINE bool next_extended() { return next(code_extended_SIZEOF); }

  // Ends an instruction of that size whose result goes to `a`.
  template <typename Value>
  VM_INLINE bool give(Value value, usize bytes = code_instruction_SIZEOF) {
    slots.set(a(), value);
    return next(bytes);
  }

  // Every branch target and the start of every method has a map, so a thread can stop there.
  VM_INLINE bool step_to(const char* target) {
    pc = target;
    if (--fuel <= 0 || scheduler_is_interrupted(&vm)) [[unlikely]] {
      return stop(dispatch_stop_PAUSE);
    }
    return true;
  }

  VM_INLINE bool stop(dispatch_stop_t why, usize first = 0, u32 second = 0,
                      Trap trap = Trap::none) {
    request.stop = why;
    request.trap = static_cast<u8>(trap);
    request.second = second;
    request.first = first;
    return false;
  }

  VM_INLINE bool trap(Trap which, u32 first = 0, u32 second = 0) {
    return stop(dispatch_stop_TRAP, first, second, which);
  }
};

VM_INLINE bool perform(Cpu& cpu) {
  return cpu.stop(dispatch_stop_PERFORM);
}

}  // namespace vm
