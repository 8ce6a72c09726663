// Branches, loops, switches, returns and handlers.
#include <utility>

#include "core/descriptors.hpp"
#include "core/stack.hpp"
#include "loader/resolve.hpp"
#include "loader/translator.hpp"

namespace vm {
namespace {

// The conditions, as distances from the first branch of a type.
enum Condition : u32 {
  kIfLess = 2,
  kUnlessLess,
  kIfGreater,
  kUnlessGreater,
  kIfAtMost,
  kUnlessAtMost
};

Op opcode_of(const void* instruction) {
  return static_cast<Op>(code_instruction_get_opcode(instruction));
}

bool is_branch(Op op) {
  return op >= Op::if_equal_int && op <= Op::unless_at_most_double;
}

Op negation_of(Op branch) {
  return Op::if_equal_int + ((branch - Op::if_equal_int) ^ 1);
}

// The form that first adds 1, or the same if there is none.
Op counting_form(Op branch) {
  switch (branch) {
    case Op::if_less_int:
      return Op::count_less;
    case Op::if_less_int_k:
      return Op::count_less_k;
    case Op::unless_greater_int:
      return Op::count_at_most;
    case Op::unless_greater_int_k:
      return Op::count_at_most_k;
    default:
      return branch;
  }
}

bool adds_one_to(const code_extended_t* instruction, u32 slot) {
  const void* head = instruction;
  return instruction != nullptr && opcode_of(head) == Op::add_int_k &&
         code_instruction_get_a(head) == slot && code_instruction_get_b(head) == slot &&
         code_extended_get_extra(instruction) == 1;
}

}  // namespace

u32 Translator::lock_slot() const {
  return slot_at(code_.most_locals);
}

void Translator::enter_lock() {
  if (!method_.is(kSynchronized)) {
    return;
  }
  if (method_.is(kStatic)) {
    push_mirror(owner());
  } else {
    operands_.push_alias('A', slot_at(0));
  }
  operands_.store('A', lock_slot());
  has_lock_ = true;
  may_stop();
  assembler_.emit(Op::monitor_enter, lock_slot());
  locked_from_ = assembler_.position();
  may_stop();
}

void Translator::leave_lock() {
  may_stop();
  if (has_lock_) {
    assembler_.emit(Op::monitor_exit, lock_slot());
    may_stop();
  }
}

void Translator::add_handlers() {
  const u32 end = assembler_.position();
  for (Reader reader(code_.handlers); !reader.rest().empty();) {
    Catch handler = {assembler_.position_of(reader.half()),
                     assembler_.position_of(reader.half()),
                     assembler_.position_of(reader.half()),
                     {},
                     operands_.own_slot(0)};
    if (const u32 index = reader.half(); index != 0) {
      handler.type = find_class(file_.class_name(index));
    }
    assembler_.add_handler(handler);
  }
  if (has_lock_) {
    verifier_.forget_locals();
    operands_.take_on({});
    operands_.push_alias('A', operands_.own_slot(0));
    assembler_.add_handler({locked_from_, end, end, {}, operands_.own_slot(0)});
    leave_lock();
    assembler_.emit(Op::throw_object, operands_.own_slot(0));
  }
}

bool Translator::defer_comparison(const Bytecode& bytecode) {
  if (bytecode.op < Op::compare_long || bytecode.next >= code_.bytes.size() ||
      verifier_.has_frame(bytecode.next) ||
      decode(code_.bytes, bytecode.next).action != Action::branch_one) {
    return false;
  }
  comparison_ = bytecode.op;
  return true;
}

void Translator::translate_branch(const Bytecode& bytecode) {
  const Op comparison = std::exchange(comparison_, Op::move);
  auto condition = static_cast<u32>(bytecode.second);
  Op first = Op::if_equal_int;
  char type = 'I';
  bool is_swapped = false;
  if (comparison == Op::compare_long) {
    first = Op::if_equal_long;
    type = 'J';
  } else if (comparison != Op::move) {
    const u32 index = comparison - Op::compare_float_low;
    first = index < 2 ? Op::if_equal_float : Op::if_equal_double;
    type = index < 2 ? 'F' : 'D';
    // The conditions that a NaN meets are the negations of "at most" and "at least".
    const bool nan_is_high = index % 2 != 0;
    if (condition >= kIfLess && (condition >= kIfGreater) == nan_is_high) {
      condition = condition % 2 == 0 ? kUnlessAtMost : kIfAtMost;
      is_swapped = !nan_is_high;
    }
  } else if (bytecode.action == Action::branch_one) {
    operands_.push_constant('I', 0);
  }

  const Operand right = operands_.below(width_of(type));
  const bool is_constant =
      right.is_constant && (type == 'I' || (type == 'J' && static_cast<i64>(right.bits) ==
                                                               static_cast<i32>(right.bits)));
  const u32 right_slot = is_constant ? 0 : operands_.slot_of(width_of(type));
  operands_.drop(width_of(type));
  const u32 left_slot = operands_.pop(type);
  operands_.settle();
  if (is_constant) {
    const u32 to_constant_form = Op::if_equal_int_k - Op::if_equal_int;
    assembler_.emit_number(first + to_constant_form + condition, left_slot,
                           static_cast<u32>(right.bits));
  } else {
    assembler_.emit(first + condition, is_swapped ? right_slot : left_slot,
                    is_swapped ? left_slot : right_slot);
  }
  assembler_.add_target(Target::bytecode(bytecode.operand));
  // The end of a loop may jump to here.
  may_stop();
}

void Translator::emit_loop_branch(Op op, u32 left, u32 right, u32 position) {
  if (counting_form(op) != op && adds_one_to(assembler_.last(), left)) {
    assembler_.take_back_last();
    op = counting_form(op);
  }
  assembler_.emit_number(op, left, right);
  assembler_.add_target(Target::position(position));
  may_stop();
}

// A loop that starts with its test repeats that test at its end, and jumps back past it.
// Gives true if no jump is needed after that.
bool Translator::repeat_loop_test(u32 head, u32 next) {
  const u32 room = assembler_.position() - head;
  if (room < code_extended_SIZEOF) {
    return false;
  }
  const code_extended_t test = *assembler_.at(head);
  const code_instruction_t* first = code_extended_at_head(&test);
  if (is_branch(opcode_of(first))) {
    emit_loop_branch(negation_of(opcode_of(first)), code_instruction_get_a(first),
                     static_cast<u32>(code_instruction_get_number(first)),
                     head + code_extended_SIZEOF);
    const Target exit = {static_cast<u32>(code_extended_get_extra(&test))};
    if (exit != Target::bytecode(next)) {
      assembler_.emit_jump(exit);
    }
    return true;
  }

  // With an array's length, the test at the top is left to end the loop, and to throw.
  constexpr u32 kBoth = code_instruction_SIZEOF + code_extended_SIZEOF;
  const u32 length = slot_at(code_.most_locals + (has_lock_ ? 2 : 1));
  if (room < kBoth || opcode_of(first) != Op::array_length ||
      code_instruction_get_a(first) != length) {
    return false;
  }
  const void* second = assembler_.at(head + code_instruction_SIZEOF);
  const u32 index = code_instruction_get_a(second);
  if (opcode_of(second) == Op::unless_less_int && code_instruction_get_b(second) == length &&
      index < lock_slot() && adds_one_to(assembler_.last(), index)) {
    assembler_.take_back_last();
    assembler_.emit(Op::count_within, index, code_instruction_get_b(first));
    assembler_.add_target(Target::position(head + kBoth));
  }
  return false;
}

void Translator::translate_jump(const Bytecode& bytecode) {
  operands_.settle();
  const bool ends_loop = bytecode.operand <= bytecode.at && operands_.depth() == 0 && !has_failed();
  if (!ends_loop || !repeat_loop_test(assembler_.position_of(bytecode.operand), bytecode.next)) {
    assembler_.emit_jump(Target::bytecode(bytecode.operand));
    last_step_ = assembler_.position();
  }
}

void Translator::translate_switch(const Bytecode& bytecode) {
  const u32 key = operands_.pop('I');
  operands_.settle();
  const Cases& cases = bytecode.cases;
  const u32 count = cases.count();
  const usize bytes =
      cases.is_dense ? code_jump_table_size_for(count) : code_key_table_size_for(count);
  void* table = assembler_.extend(cases.is_dense ? Op::jump_by_index : Op::jump_by_key, bytes);
  if (table == nullptr) {
    return;
  }
  code_instruction_set_a(table, static_cast<u16>(key));
  assembler_.aim(code_extended_extra(table), Target::bytecode(bytecode.operand));
  if (cases.is_dense) {
    code_jump_table_shape_at(table, bytes, count);
    code_instruction_set_number(table, cases.lowest);
  } else {
    code_key_table_shape_at(table, bytes, count);
  }
  for (u32 index = 0; index < count; ++index) {
    if (!cases.is_dense) {
      code_key_table_set_cases_key(table, index, cases.key(index));
    }
    assembler_.aim(cases.is_dense ? code_jump_table_targets(table, index)
                                  : code_key_table_cases_target(table, index),
                   Target::bytecode(cases.target(index)));
  }
  last_step_ = assembler_.position();
}

void Translator::translate_return() {
  const char type = letter_of(Parameters(method_.descriptor().text()).result());
  if (type != 'Z') {
    narrow(type);
  }
  const u32 slot = type == 'V' ? 0 : operands_.slot_of(width_of(type));
  leave_lock();
  const Op wide_or_not = width_of(type) == 2 ? Op::return_long : Op::return_int;
  assembler_.emit(type == 'V'   ? Op::return_void
                  : type == 'Z' ? Op::return_boolean
                                : wide_or_not,
                  slot);
}

}  // namespace vm
