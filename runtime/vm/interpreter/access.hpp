// Fields, statics, array elements, allocation and casts.
#pragma once

#include "interpreter/control.hpp"

namespace vm {

template <typename Value>
VM_INLINE Value read_cell(const void* cell) {
  if constexpr (std::same_as<Value, Ref>) {
    return objects_reference_cell_get_value(cell);
  } else if constexpr (sizeof(Value) == 1) {
    return objects_byte_cell_get_value(cell);
  } else if constexpr (sizeof(Value) == 2) {
    return static_cast<Value>(objects_short_cell_get_value(cell));
  } else if constexpr (sizeof(Value) == 4) {
    return objects_int_cell_get_value(cell);
  } else {
    return objects_wide_get_integer(objects_long_cell_at_value(cell));
  }
}

template <typename Value>
VM_INLINE void write_cell(void* cell, Value value) {
  if constexpr (std::same_as<Value, Ref>) {
    objects_reference_cell_set_value(cell, value);
  } else if constexpr (sizeof(Value) == 1) {
    objects_byte_cell_set_value(cell, value);
  } else if constexpr (sizeof(Value) == 2) {
    objects_short_cell_set_value(cell, value);
  } else if constexpr (sizeof(Value) == 4) {
    objects_int_cell_set_value(cell, value);
  } else {
    objects_wide_set_integer(objects_long_cell_at_value(cell), value);
  }
}

template <typename Value>
VM_INLINE void* element_at(void* array, u32 index) {
  if constexpr (std::same_as<Value, Ref>) {
    return objects_references_items(array, index);
  } else if constexpr (sizeof(Value) == 1) {
    return objects_bytes_items(array, index);
  } else if constexpr (sizeof(Value) == 2) {
    return objects_shorts_items(array, index);
  } else if constexpr (sizeof(Value) == 4) {
    return objects_ints_items(array, index);
  } else {
    return objects_longs_items(array, index);
  }
}

// False if the index is outside the array, which `array` locates.
template <typename Value>
VM_INLINE bool find_element(const Cpu& cpu, Ref reference, void* array, u32 index, void*& cell) {
  if (index < objects_array_get_length(array)) [[likely]] {
    cell = element_at<Value>(array, index);
    return true;
  }
  if (index < heap_moving_length(&cpu.vm.heap, reference)) {
    cell = heap_moving_element(&cpu.vm.heap, index * sizeof(Value));
    return true;
  }
  return false;
}

template <typename Value>
VM_INLINE bool get_field(Cpu& cpu) {
  const Ref object = cpu.slots.get<Ref>(cpu.b());
  if (is_null(object)) [[unlikely]] {
    return cpu.trap(Trap::nullPointer);
  }
  return cpu.give(read_cell<Value>(locate<char>(cpu.origin, object) + cpu.c()));
}

template <typename Value>
VM_INLINE bool put_field(Cpu& cpu) {
  const Ref object = cpu.slots.get<Ref>(cpu.b());
  if (is_null(object)) [[unlikely]] {
    return cpu.trap(Trap::nullPointer);
  }
  write_cell(locate<char>(cpu.origin, object) + cpu.c(), read_slot<Value>(cpu, cpu.a()));
  return cpu.next();
}

VM_INLINE void* static_cell(const Cpu& cpu) {
  return cpu.vm.statics + static_cast<u32>(cpu.number());
}

template <typename Value>
VM_INLINE bool get_static(Cpu& cpu) {
  return cpu.give(read_cell<Value>(static_cell(cpu)));
}

template <typename Value>
VM_INLINE bool put_static(Cpu& cpu) {
  write_cell(static_cell(cpu), cpu.slots.get<Value>(cpu.a()));
  return cpu.next();
}

enum class Sequence : u8 { array, string };

template <Sequence kSequence>
VM_INLINE Ref array_of(const Cpu& cpu, Ref sequence) {
  return kSequence == Sequence::array
             ? sequence
             : objects_string_get_value(locate<objects_string_t>(cpu.origin, sequence));
}

template <typename Value, Sequence kSequence = Sequence::array>
VM_INLINE bool load_element(Cpu& cpu) {
  const Ref sequence = cpu.slots.get<Ref>(cpu.b());
  if (is_null(sequence)) [[unlikely]] {
    return cpu.trap(Trap::nullPointer);
  }
  const Ref reference = array_of<kSequence>(cpu, sequence);
  void* array = locate<void>(cpu.origin, reference);
  const u32 index = cpu.slots.get<u32>(cpu.c());
  void* cell = nullptr;
  if (!find_element<Value>(cpu, reference, array, index, cell)) [[unlikely]] {
    const Trap trap = kSequence == Sequence::array ? Trap::arrayIndex : Trap::stringIndex;
    return cpu.stop(dispatch_stop_BOUNDS, reference.bits, index, trap);
  }
  return cpu.give(read_cell<Value>(cell));
}

VM_INLINE bool is_instance(const Cpu& cpu, Ref object, u32 type) {
  return is_subtype(cpu.records, model_class_of(locate(cpu.origin, object)), type);
}

template <typename Value>
VM_INLINE bool store_element(Cpu& cpu) {
  const Ref reference = cpu.slots.get<Ref>(cpu.b());
  if (is_null(reference)) [[unlikely]] {
    return cpu.trap(Trap::nullPointer);
  }
  void* array = locate<void>(cpu.origin, reference);
  const u32 index = cpu.slots.get<u32>(cpu.c());
  void* cell = nullptr;
  if (!find_element<Value>(cpu, reference, array, index, cell)) [[unlikely]] {
    return cpu.stop(dispatch_stop_BOUNDS, reference.bits, index, Trap::arrayIndex);
  }
  const auto value = read_slot<Value>(cpu, cpu.a());
  if constexpr (std::same_as<Value, Ref>) {
    const u32 type = model_class_of(static_cast<objects_object_t*>(array));
    const u32 element = classes_class_get_component(record_at<classes_class_t>(cpu.records, type));
    if (!is_null(value) && !is_instance(cpu, value, element)) [[unlikely]] {
      return cpu.trap(Trap::badStore, model_class_of(locate(cpu.origin, value)));
    }
  }
  write_cell(cell, value);
  return cpu.next();
}

template <Sequence kSequence>
VM_INLINE bool array_length(Cpu& cpu) {
  const Ref sequence = cpu.slots.get<Ref>(cpu.b());
  if (is_null(sequence)) [[unlikely]] {
    return cpu.trap(Trap::nullPointer);
  }
  return cpu.give(whole_length(cpu.vm, cpu.origin, array_of<kSequence>(cpu, sequence)));
}

VM_INLINE bool allocated(Cpu& cpu, Ref object, usize bytes) {
  if (is_null(object)) [[unlikely]] {
    return cpu.stop(dispatch_stop_REFILL, bytes);
  }
  return cpu.give(object, code_extended_SIZEOF);
}

VM_INLINE bool new_instance(Cpu& cpu) {
  const usize bytes = static_cast<u32>(cpu.number());
  return allocated(cpu, try_new_object(cpu.vm, static_cast<u32>(cpu.extra()), bytes), bytes);
}

VM_INLINE bool new_array(Cpu& cpu) {
  const u32 length = cpu.slots.get<u32>(cpu.b());
  if (length > INT32_MAX) [[unlikely]] {
    return cpu.trap(Trap::negativeLength, length);
  }
  const usize bytes = array_bytes(static_cast<objects_kind_t>(cpu.c()), length);
  return allocated(cpu, try_new_array(cpu.vm, static_cast<u32>(cpu.extra()), length, bytes), bytes);
}

VM_INLINE bool instance_of(Cpu& cpu) {
  const Ref object = cpu.slots.get<Ref>(cpu.b());
  return cpu.give(!is_null(object) && is_instance(cpu, object, static_cast<u32>(cpu.extra())),
                  code_extended_SIZEOF);
}

VM_INLINE bool check_cast(Cpu& cpu) {
  const Ref object = cpu.slots.get<Ref>(cpu.a());
  const auto type = static_cast<u32>(cpu.number());
  if (!is_null(object) && !is_instance(cpu, object, type)) [[unlikely]] {
    return cpu.trap(Trap::badCast, model_class_of(locate(cpu.origin, object)), type);
  }
  return cpu.next();
}

VM_INLINE bool check_null(Cpu& cpu) {
  return is_null(cpu.slots.get<Ref>(cpu.a())) ? cpu.trap(Trap::nullPointer) : cpu.next();
}

template <Trap kFiller>
VM_INLINE bool object_constant(Cpu& cpu) {
  const Ref object = read_cell<Ref>(static_cell(cpu));
  if (is_null(object)) [[unlikely]] {
    return cpu.trap(kFiller, static_cast<u32>(cpu.number()), static_cast<u32>(cpu.extra()));
  }
  return cpu.give(object, code_extended_SIZEOF);
}

}  // namespace vm
