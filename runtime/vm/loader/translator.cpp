// The walk over a method, and the instructions that only compute.
#include "loader/translator.hpp"

#include "core/descriptors.hpp"
#include "core/stack.hpp"
#include "loader/loader.hpp"
#include "natives/natives.hpp"

namespace vm {
namespace {

// For the lengths of a multianewarray, and for a swap.
constexpr u32 kSpareSlots = 3;
// With real-time priorities, no more code than this runs without a look for an interrupt.
constexpr u32 kBytesBetweenSteps = 256;

bool is_commutative(Op op) {
  constexpr Op kOps[] = {Op::add_int, Op::multiply_int, Op::and_int,       Op::or_int,
                         Op::xor_int, Op::add_long,     Op::multiply_long, Op::and_long,
                         Op::or_long, Op::xor_long,     Op::add_double,    Op::multiply_double};
  return std::ranges::find(kOps, op) != std::end(kOps);
}

// Whether a constant can stand in an instruction's extra word.
bool fits_word(const Operand& operand, char type) {
  if (type == 'J') {
    return operand.is_constant && static_cast<i64>(operand.bits) == static_cast<i32>(operand.bits);
  }
  return operand.is_constant && (type != 'D' || static_cast<u32>(operand.bits) == 0);
}

Code code_of(Method method) {
  Reader reader(source_of(method.owner())->file.attribute(attributes_of(method), "Code"));
  Code code = read_code(reader);
  if (method.is(kNative)) {
    code.most_locals =
        Parameters(method.descriptor().text()).slots() + (method.is(kStatic) ? 0 : 1);
    code.most_stack = 2;
  }
  return code;
}

bool verify(Method method) {
  const ScratchScope scope;
  const Code code = code_of(method);
  Verifier verifier(method, source_of(method.owner())->file, code);
  if (!verifier.start()) {
    return false;
  }
  for (u32 at = 0; at < code.bytes.size() && !has_failed();) {
    const Bytecode bytecode = decode(code.bytes, at);
    verifier.arrive(at);
    verifier.check(bytecode);
    at = bytecode.next;
  }
  verifier.finish();
  return !has_failed();
}

// The library's methods are verified only as they are translated.
bool verify_own_methods(Class type) {
  Source* source = source_of(type);
  if (source == nullptr || source->is_verified || type.has(classes_class_trait_TRUSTED)) {
    return true;
  }
  source->is_verified = std::ranges::all_of(type.methods(), [](const classes_method_t& record) {
    const Method method = {offset_of(&record)};
    return method.is(kAbstract | kNative) || verify(method);
  });
  return source->is_verified;
}

}  // namespace

char letter_of(Text descriptor) {
  return is_reference(descriptor) ? 'A' : descriptor[0];
}

bool Translator::start() {
  const u32 locals = code_.most_locals + (method_.is(kSynchronized) ? 1 : 0);
  const u32 stack = code_.most_stack + kSpareSlots;
  if (slot_at(locals + stack + 1) > kMostFrameBytes) {
    return fail(Trap::pastLimit, "a frame of % takes more than % bytes",
                {method_, kMostFrameBytes});
  }
  return verifier_.start() && operands_.start(locals, stack) &&
         assembler_.start(static_cast<u32>(code_.bytes.size()), locals + stack);
}

// The line that starts at each position, or 0.
u16* Translator::read_lines() const {
  u16* lines = scratch<u16>(code_.bytes.size());
  file_.for_each_attribute(code_.attributes, [&](Text key, Bytes data) {
    Reader reader(data);
    for (u32 count = key == "LineNumberTable" && lines != nullptr ? reader.half() : 0; count > 0;
         --count) {
      const u32 at = reader.half();
      lines[at] = static_cast<u16>(reader.half());
    }
  });
  return lines;
}

// The thread may be stopped at the next instruction that is made, or inside a call by it.
void Translator::may_stop() {
  const std::span<u8> map = assembler_.start_map();
  const auto mark = [map](usize index) { map[index / 8] |= static_cast<u8>(1U << index % 8); };
  const std::span<const Type> locals = verifier_.locals();
  for (usize index = 0; index < locals.size(); ++index) {
    if (holds_reference(locals[index])) {
      mark(index);
    }
  }
  if (has_lock_) {
    mark(code_.most_locals);
  }
  operands_.mark_references(map);
  assembler_.end_map();
}

void Translator::arrive(u32 at) {
  const bool is_label = verifier_.has_frame(at);
  if (is_label) {
    operands_.settle();
  }
  verifier_.arrive(at);
  if (is_label && !has_failed()) {
    operands_.take_on(verifier_.stack());
    assembler_.forget_last();
    initialized_ = {};
    may_stop();
  }
  assembler_.bind(at);
  if (scheduler_greatest_priority() > scheduler_GREATEST_ORDINARY &&
      assembler_.position() - last_step_ > kBytesBetweenSteps) {
    assembler_.emit_jump(Target::position(assembler_.position() + code_instruction_SIZEOF));
    last_step_ = assembler_.position();
    may_stop();
  }
}

void Translator::walk() {
  const u16* lines = read_lines();
  for (u32 at = 0; at < code_.bytes.size() && !has_failed();) {
    const Bytecode bytecode = decode(code_.bytes, at);
    arrive(at);
    if (lines[at] != 0) {
      assembler_.set_line(lines[at]);
    }
    verifier_.check(bytecode);
    if (!has_failed()) {
      translate(bytecode);
    }
    if (!bytecode.goes_on()) {
      operands_.take_on({});
    }
    at = bytecode.next;
  }
  verifier_.finish();
  assembler_.bind(static_cast<u32>(code_.bytes.size()));
}

void Translator::produce(Op op, char result, u32 b, u32 c) {
  assembler_.emit(op, operands_.result_slot(result), b, c);
  operands_.push_result(result);
}

void Translator::translate_binary(Op op, char left, char right, char result) {
  if (op == Op::divide_int || op == Op::remainder_int || op == Op::divide_long ||
      op == Op::remainder_long) {
    may_stop();
  }
  if (op == Op::subtract_int && operands_.below(1).is_constant) {
    op = Op::add_int;
    operands_.below(1).bits = 0U - static_cast<u32>(operands_.below(1).bits);
  }
  const u32 both = width_of(left) + width_of(right);
  const bool has_form = op < Op::negate_int;
  const bool is_swapped = is_commutative(op) && fits_word(operands_.below(both), left);
  const Operand second = operands_.below(is_swapped ? both : width_of(right));
  const u32 first = operands_.slot_of(is_swapped ? width_of(right) : both);
  if (has_form && fits_word(second, right)) {
    operands_.drop(both);
    assembler_.emit(op + 1, operands_.result_slot(result), first);
    assembler_.add_extra(static_cast<u32>(second.bits >> (right == 'D' ? 32 : 0)));
    operands_.push_result(result);
  } else {
    const u32 other = operands_.slot_of(width_of(right));
    operands_.drop(both);
    produce(op, result, first, other);
  }
}

void Translator::translate_element(const Bytecode& bytecode) {
  may_stop();
  // In the order of the opcodes. Floats and doubles move as the integers of their width.
  const char type = bytecode.type == 'F' ? 'I' : bytecode.type == 'D' ? 'J' : bytecode.type;
  const bool is_load = bytecode.action == Action::load_element;
  const u32 value = is_load ? 0 : operands_.pop(type);
  const u32 index = operands_.pop('I');
  const u32 array = operands_.pop('A');
  if (is_load) {
    produce(Op::load_byte + static_cast<u32>(Text("BCSIJA").find(type)), type, array, index);
    return;
  }
  const Type stored = verifier_.stored_array();
  const char element = is_named(stored) && name_of(stored) == "[Z" ? 'Z' : type == 'C' ? 'S' : type;
  assembler_.emit(Op::store_boolean + static_cast<u32>(Text("ZBSIJA").find(element)), value, array,
                  index);
}

// Cuts the int on the stack to what a variable of that type can hold.
void Translator::narrow(char type) {
  const usize index = Text("BCS").find(type);
  if (index == Text::npos && type != 'Z') {
    return;
  }
  if (Operand& top = operands_.below(1); top.is_constant) {
    const auto value = static_cast<i32>(top.bits);
    top.bits = static_cast<u32>(type == 'Z' ? value & 1 : narrowed(Text(&type, 1), value));
  } else if (type == 'Z') {
    operands_.push_constant('I', 1);
    translate_binary(Op::and_int, 'I', 'I', 'I');
  } else {
    produce(Op::int_to_byte + static_cast<u32>(index), 'I', operands_.pop('I'));
  }
}

void Translator::translate(const Bytecode& bytecode) {
  const char type = bytecode.type;
  switch (bytecode.action) {
    case Action::invalid:
    case Action::nothing:
      break;
    case Action::push:
      return operands_.push_constant(type, bytecode.bits);
    case Action::push_constant:
      return translate_constant(bytecode);
    case Action::load:
      return operands_.push_alias(type, slot_at(bytecode.operand));
    case Action::store:
      return operands_.store(type, slot_at(bytecode.operand));
    case Action::increment:
      operands_.detach(slot_at(bytecode.operand), 1);
      assembler_.emit(Op::add_int_k, slot_at(bytecode.operand), slot_at(bytecode.operand));
      return assembler_.add_extra(static_cast<u32>(bytecode.second));
    case Action::load_element:
    case Action::store_element:
      return translate_element(bytecode);
    case Action::pop:
      return operands_.drop(bytecode.operand);
    case Action::duplicate:
      return operands_.duplicate(bytecode.operand, static_cast<u32>(bytecode.second));
    case Action::swap:
      return operands_.swap();
    case Action::unary:
      return produce(bytecode.op, bytecode.result, operands_.pop(type));
    case Action::binary:
      if (!defer_comparison(bytecode)) {
        translate_binary(bytecode.op, type, bytecode.right, bytecode.result);
      }
      break;
    case Action::branch_one:
    case Action::branch_two:
      return translate_branch(bytecode);
    case Action::jump:
      return translate_jump(bytecode);
    case Action::choose:
      return translate_switch(bytecode);
    case Action::leave:
      return translate_return();
    case Action::get_static:
    case Action::put_static:
    case Action::get_field:
    case Action::put_field:
      return translate_field(bytecode);
    case Action::invoke_virtual:
    case Action::invoke_special:
    case Action::invoke_static:
    case Action::invoke_interface:
    case Action::invoke_dynamic:
      return translate_call(bytecode);
    case Action::new_instance:
    case Action::new_array:
      return translate_new(bytecode);
    case Action::new_arrays:
      return translate_new_arrays(bytecode);
    case Action::cast:
    case Action::instance_of:
      return translate_type_test(bytecode);
    case Action::array_length:
      may_stop();
      return produce(Op::array_length, 'I', operands_.pop('A'));
    case Action::throw_object:
    case Action::monitor:
      may_stop();
      assembler_.emit(bytecode.action == Action::monitor ? bytecode.op : Op::throw_object,
                      operands_.pop('A'));
      return may_stop();
  }
}

void Translator::translate_native() {
  const Parameters parameters(method_.descriptor().text());
  if (owner().has(classes_class_trait_TRUSTED) && parameters.count() == 1) {
    operands_.push_alias(letter_of(*parameters), slot_at(0));
    if (translate_intrinsic(method_)) {
      return translate_return();
    }
    operands_.take_on({});
  }
  const i32 index = find_native(method_);
  // Room for a result of any width, since a native may hand its place to another method.
  assembler_.emit_number(
      index >= 0 ? Op::native : Op::foreign, operands_.result_slot('J'),
      index >= 0 ? static_cast<u32>(index) : new_static(objects_int_cell_SIZEOF));
  if (parameters.result() != "V") {
    operands_.push_result(letter_of(parameters.result()));
  }
  translate_return();
}

Body Translator::translate() {
  if (!start()) {
    return {};
  }
  may_stop();
  enter_lock();
  if (method_.is(kNative)) {
    translate_native();
  } else {
    walk();
  }
  if (!has_failed()) {
    add_handlers();
  }
  return assembler_.finish(method_, operands_.frame_bytes());
}

bool verify_class(Class type) {
  const Source* source = source_of(type);
  if (source == nullptr || source->is_verified) {
    return true;
  }
  const classes_interface_table_t* table = type.interfaces();
  for (u32 index = 0; index < classes_interface_table_get_length(table); ++index) {
    if (!verify_own_methods({classes_interface_table_get_entries_type(table, index)})) {
      return false;
    }
  }
  return std::ranges::all_of(list_at(classes_class_get_ancestors(type.record())),
                             [](u32 ancestor) { return verify_own_methods({ancestor}); });
}

bool translate_method(Method method) {
  if (!verify_class(method.owner())) {
    return false;
  }
  const ScratchScope scope;
  const Code code = code_of(method);
  const Body body = Translator(method, source_of(method.owner())->file, code).translate();
  classes_method_set_code(method.record(), body.offset);
  return static_cast<bool>(body);
}

}  // namespace vm
