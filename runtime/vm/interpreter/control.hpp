// Branches, switches, calls and returns.
#pragma once

#include <functional>

#include "interpreter/arithmetic.hpp"

namespace vm {

using Equal = std::equal_to<>;
using Less = std::less<>;
using Greater = std::greater<>;
using AtMost = std::less_equal<>;

VM_INLINE bool branch_if(Cpu& cpu, bool is_taken) {
  return is_taken ? cpu.step_to(cpu.pc + cpu.extra()) : cpu.next_extended();
}

template <typename Number, Form kForm>
VM_INLINE Number compared(const Cpu& cpu) {
  return kForm == Form::slot ? cpu.slots.get<Number>(cpu.b())
                             : widen_constant<Number>(cpu.number());
}

template <typename Number, typename Relation, bool kWanted, Form kForm>
VM_INLINE bool branch(Cpu& cpu) {
  const Number left = cpu.slots.get<Number>(cpu.a());
  return branch_if(cpu, Relation()(left, compared<Number, kForm>(cpu)) == kWanted);
}

VM_INLINE i32 increment(Cpu& cpu) {
  const u32 slot = cpu.a();
  const i32 value = Add::apply(cpu.slots.get<i32>(slot), 1);
  cpu.slots.set(slot, value);
  return value;
}

template <typename Relation, Form kForm>
VM_INLINE bool count(Cpu& cpu) {
  const i32 value = increment(cpu);
  return branch_if(cpu, Relation()(value, compared<i32, kForm>(cpu)));
}

VM_INLINE bool count_within(Cpu& cpu) {
  const auto index = static_cast<u32>(increment(cpu));
  const Ref array = cpu.slots.get<Ref>(cpu.b());
  return branch_if(
      cpu, !is_null(array) && index < objects_array_get_length(locate<void>(cpu.origin, array)));
}

VM_INLINE bool jump(Cpu& cpu) {
  return cpu.step_to(cpu.pc + cpu.number());
}

VM_INLINE bool jump_by_index(Cpu& cpu) {
  const void* table = cpu.instruction();
  const u32 index = cpu.slots.get<u32>(cpu.a()) - static_cast<u32>(cpu.number());
  const bool has_case = index < code_jump_table_get_length(table);
  return cpu.step_to(cpu.pc + (has_case ? code_jump_table_get_targets(table, index) : cpu.extra()));
}

VM_INLINE bool jump_by_key(Cpu& cpu) {
  const void* table = cpu.instruction();
  const i32 key = cpu.slots.get<i32>(cpu.a());
  u32 low = 0;
  u32 high = code_key_table_get_length(table);
  while (low < high) {
    const u32 middle = (low + high) / 2;
    const i32 found = code_key_table_get_cases_key(table, middle);
    if (found == key) {
      return cpu.step_to(cpu.pc + code_key_table_get_cases_target(table, middle));
    }
    if (found < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return cpu.step_to(cpu.pc + cpu.extra());
}

// `checked` is `fixed` for a receiver that may be null.
enum class Dispatch : u8 { fixed, checked, by_class, by_interface };

// 0 if the class does not implement the method's interface.
VM_INLINE u32 select_by_interface(usize records, const classes_class_t* type, u32 method) {
  const auto* declared = record_at<const classes_method_t>(records, method);
  const auto* table =
      record_at<const classes_interface_table_t>(records, classes_class_get_interfaces(type));
  const i32 index = find_interface(table, classes_method_get_owner(declared));
  if (index < 0) [[unlikely]] {
    return 0;
  }
  const u32 methods = classes_interface_table_get_entries_methods(table, static_cast<u32>(index));
  return classes_list_get_items(record_at<const classes_list_t>(records, methods),
                                classes_method_get_slot(declared));
}

template <Dispatch kDispatch, u32 kCount>
VM_INLINE bool call(Cpu& cpu) {
  const void* site = cpu.instruction();
  const u32 first = cpu.slots.get<u32>(code_call_get_arguments(site, 0));
  auto method = static_cast<u32>(code_call_get_number(site));
  if (kDispatch != Dispatch::fixed && first == 0) [[unlikely]] {
    return cpu.trap(Trap::nullPointer);
  }
  if constexpr (kDispatch == Dispatch::by_class || kDispatch == Dispatch::by_interface) {
    const u32 type = model_class_of(locate(cpu.origin, reference_from(first)));
    const auto* record = record_at<const classes_class_t>(cpu.records, type);
    if constexpr (kDispatch == Dispatch::by_class) {
      method = classes_class_get_virtuals(record, method);
    } else if (method = select_by_interface(cpu.records, record, method); method == 0) {
      return perform(cpu);
    }
  }

  const u32 body = classes_method_get_code(record_at<const classes_method_t>(cpu.records, method));
  const auto* code = record_at<const code_body_t>(cpu.records, body);
  const u32 frame_bytes = code_body_get_frame_bytes(code);
  const code_link_t* link = code_call_at_link(site);
  const Slots callee = {
      static_cast<threads_frame_t*>(cpu.slots.address(code_link_get_distance(link)))};
  const usize room = cpu.vm.frames.limit - reinterpret_cast<usize>(callee.frame);
  if (room < frame_bytes) [[unlikely]] {
    return cpu.stop(dispatch_stop_CALL, method);
  }

  const u32 count = kCount != 0 ? kCount : code_call_get_count(site);
  callee.set(slot_at(0), first);
#pragma GCC unroll 4
  for (u32 index = 1; index < count; ++index) {
    callee.set(slot_at(index), cpu.slots.get<u32>(code_call_get_arguments(site, index)));
  }
  threads_frame_set_body(callee.frame, body);
  threads_frame_set_resume(callee.frame, cpu.offset_of(cpu.pc + code_call_SIZE_FOR(count)));
  threads_frame_set_link(callee.frame, *link);
  cpu.slots = callee;
  frames_called(&cpu.vm.frames, frame_bytes);
  return cpu.step_to(code_body_instructions(code, 0));
}

template <typename Value>
VM_INLINE auto read_slot(const Cpu& cpu, u32 slot) {
  if constexpr (std::is_void_v<Value>) {
    return 0;
  } else if constexpr (std::same_as<Value, bool>) {
    return static_cast<i8>(cpu.slots.get<i32>(slot) & 1);
  } else {
    return cpu.slots.get<Value>(slot);
  }
}

template <typename Value>
VM_INLINE bool return_value(Cpu& cpu) {
  // A deep stack could otherwise return for a long time without a step.
  if (scheduler_is_interrupted(&cpu.vm)) [[unlikely]] {
    return cpu.stop(dispatch_stop_PAUSE);
  }
  heap_leaving(cpu.vm.thread, cpu.position());
  const auto value = read_slot<Value>(cpu, cpu.a());
  threads_frame_t* frame = cpu.slots.frame;
  const u32 result = code_link_get_result(threads_frame_at_link(frame));
  const u32 distance = code_link_get_distance(threads_frame_at_link(frame));
  cpu.pc = record_at<const char>(cpu.records, threads_frame_get_resume(frame));
  cpu.slots = {frames_pop(&cpu.vm.frames, frame, distance)};
  if constexpr (!std::is_void_v<Value>) {
    cpu.slots.set(result, value);
  }
  return true;
}

VM_INLINE bool initialize(Cpu& cpu) {
  const void* state = cpu.vm.statics + static_cast<u32>(cpu.number());
  if (classes_class_state_get_progress(state) != classes_progress_READY) [[unlikely]] {
    return perform(cpu);
  }
  return cpu.next_extended();
}

}  // namespace vm
