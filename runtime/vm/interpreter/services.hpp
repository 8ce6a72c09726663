// The operations that call out of the loop, and usually come straight back.
#pragma once

#include <cmath>

#include "core/errors.hpp"
#include "core/monitors.hpp"
#include "interpreter/cpu.hpp"
#include "natives/natives.hpp"

namespace vm {

VM_INLINE bool native(Cpu& cpu) {
  cpu.save();
  const Next next = call_native(static_cast<u32>(cpu.number()), {cpu.slots, cpu.a()});
  if (next != Next::done || cpu.vm.must_reschedule) [[unlikely]] {
    return cpu.stop(dispatch_stop_NATIVE, static_cast<usize>(next));
  }
  return cpu.next();
}

VM_INLINE bool monitor_enter(Cpu& cpu) {
  return try_enter_monitor(cpu.slots.get<Ref>(cpu.a())) ? cpu.next() : perform(cpu);
}

VM_INLINE bool monitor_exit(Cpu& cpu) {
  return try_exit_monitor(cpu.slots.get<Ref>(cpu.a())) ? cpu.next() : perform(cpu);
}

VM_INLINE bool math(Cpu& cpu) {
  const auto function = static_cast<platform_function_t>(cpu.extra());
  const double result =
      platform_math(function, cpu.slots.get<double>(cpu.b()), cpu.slots.get<double>(cpu.c()));
  if (std::isnan(result) && has_failed()) [[unlikely]] {
    return perform(cpu);
  }
  return cpu.give(result, code_extended_SIZEOF);
}

}  // namespace vm
