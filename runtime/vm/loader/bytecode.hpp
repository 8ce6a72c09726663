// Decodes the instructions of a class file (JVMS 6.5) into the few forms that they come in.
#pragma once

#include "core/opcodes.hpp"
#include "loader/reader.hpp"

namespace vm {

// Types are the letters of descriptors, with A for any reference and V for none.
enum class Action : u8 {
  invalid,
  nothing,
  // `bits`, of `type`.
  push,
  // The constant `operand`, which takes `second` slots.
  push_constant,
  // The local `operand`, of `type`; an increment adds `second`.
  load,
  store,
  increment,
  // Elements of `type`.
  load_element,
  store_element,
  // `operand` slots; a copy goes under `second` more.
  pop,
  duplicate,
  swap,
  // By `op`, from `type` and then `right` to `result`.
  unary,
  binary,
  // To `operand`, if one value of `type` or two meet the condition `second`.
  branch_one,
  branch_two,
  jump,
  // To `operand`, or one of the `cases`.
  choose,
  leave,
  // These name the constant `operand`.
  get_static,
  put_static,
  get_field,
  put_field,
  invoke_virtual,
  invoke_special,
  invoke_static,
  // `second` is the count of its arguments' slots.
  invoke_interface,
  invoke_dynamic,
  new_instance,
  // Of the primitive `type`, or else of the class `operand`.
  new_array,
  // The class `operand`, with `second` lengths.
  new_arrays,
  cast,
  instance_of,
  array_length,
  throw_object,
  // By `op`.
  monitor,
};

// The cases of a switch. Their targets count from the start of the code.
struct Cases {
  Bytes table;
  bool is_dense;
  i32 lowest;
  u32 origin;

  u32 count() const { return static_cast<u32>(table.size() / (is_dense ? 4 : 8)); }
  i32 key(u32 index) const;
  u32 target(u32 index) const;
};

struct Bytecode {
  u32 at;
  u32 next;
  Action action;
  char type;
  char right;
  char result;
  Op op;
  u32 operand;
  i32 second;
  u64 bits;
  Cases cases;

  bool goes_on() const {
    return action != Action::jump && action != Action::choose && action != Action::leave &&
           action != Action::throw_object;
  }
};

Bytecode decode(Bytes code, u32 at);

constexpr u32 width_of(char type) {
  return type == 'J' || type == 'D' ? 2 : 1;
}

}  // namespace vm
