// The interpreter's loop, for one source file of a configuration to include. That file defines
// VM_PAIRS(X) first, as X(first, second) for each pair of instructions that has an opcode.
#pragma once

#include "core/opcodes.hpp"
#include "interpreter/access.hpp"
#include "interpreter/services.hpp"

namespace vm {

template <Op>
bool operate(Cpu& cpu);

#define VM_OPERATION(name, ...)                 \
  template <>                                   \
  VM_INLINE bool operate<Op::name>(Cpu & cpu) { \
    return __VA_ARGS__(cpu);                    \
  }
VM_OPCODES(VM_OPERATION)
#undef VM_OPERATION

}  // namespace vm

// Each operation ends in its own indirect jump, which the processor can then predict by itself.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

// NOLINTNEXTLINE(misc-definitions-in-headers)
dispatch_request_t interpret_loop(machine_state_t* machine) {
  using namespace vm;
#define VM_LABEL(name, ...) &&do_##name,
#define VM_PAIR_LABEL(first, second) &&do_##first##_then_##second,
  static const void* const kLabels[] = {VM_OPCODES(VM_LABEL) VM_PAIRS(VM_PAIR_LABEL)};
  // Keeps the table's address in a register; position-independent code would compute it each time.
  const void* const* labels = kLabels;
  asm("" : "+r"(labels));
  Cpu cpu = Cpu::load(*static_cast<Machine*>(machine));
  goto* labels[cpu.opcode()];

#define VM_SINGLE(name, ...)                           \
  do_##name : if (operate<Op::name>(cpu)) [[likely]] { \
    goto* labels[cpu.opcode()];                        \
  }                                                    \
  goto stopped;
  VM_OPCODES(VM_SINGLE)

#define VM_PAIR(first, second)                                           \
  do_##first##_then_##second : if (operate<Op::first>(cpu)) [[likely]] { \
    goto do_##second;                                                    \
  }                                                                      \
  goto stopped;
  VM_PAIRS(VM_PAIR)

stopped:
  // A native method may have sent the thread elsewhere.
  if (cpu.request.stop != dispatch_stop_NATIVE) {
    cpu.save();
  }
  return cpu.request;
}

#pragma GCC diagnostic pop
