#include "interpreter/interpreter.hpp"

#include "core/opcodes.hpp"
#include "interpreter/access.hpp"

// Each operation ends in its own indirect jump, which the processor can then predict by itself.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

namespace vm {

Request interpret(Machine& vm) {
  static const void* const kOperations[] = {
#define VM_LABEL(name, ...) &&do_##name,
      VM_OPCODES(VM_LABEL)
#undef VM_LABEL
  };
  const usize frame = vm.frames.origin + threads_thread_get_top(vm.thread);
  Cpu cpu = {.vm = vm,
             .pc = record_at<const char>(vm.records, threads_thread_get_resume(vm.thread)),
             // NOLINTNEXTLINE(performance-no-int-to-ptr): the origin may lie outside any block.
             .slots = {reinterpret_cast<threads_frame_t*>(frame)},
             .origin = vm.heap.origin,
             .records = vm.records,
             .fuel = vm.fuel};
  goto* kOperations[cpu.opcode()];

#define VM_OPERATION(name, ...)                  \
  do_##name : if (__VA_ARGS__(cpu)) [[likely]] { \
    goto* kOperations[cpu.opcode()];             \
  }                                              \
  goto stopped;
  VM_OPCODES(VM_OPERATION)
#undef VM_OPERATION

stopped:
  vm.fuel = cpu.fuel;
  threads_thread_set_top(vm.thread, cpu.position());
  threads_thread_set_resume(vm.thread, cpu.offset_of(cpu.pc));
  return cpu.request;
}

}  // namespace vm

#pragma GCC diagnostic pop
