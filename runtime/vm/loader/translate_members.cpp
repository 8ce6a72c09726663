// The instructions that name a constant, a class or a member. What cannot be resolved now becomes
// an instruction that throws, so that the error comes at its first use.
#include "core/descriptors.hpp"
#include "core/stack.hpp"
#include "loader/call_sites.hpp"
#include "loader/resolve.hpp"
#include "loader/translator.hpp"
#include "loader/trivial.hpp"

namespace vm {
namespace {

// From this version on, only an initialiser may set a final field.
constexpr u32 kFirstWithStrictFinals = 53;

struct Intrinsic {
  Text owner;
  Text name;
  Text descriptor;
  // A move stands for bits that only change their type.
  Op op;
};

constexpr Intrinsic kIntrinsics[] = {
    {"java/lang/String", "length", "()I", Op::string_length},
    {"java/lang/String", "charAt", "(I)C", Op::string_char},
    {"java/lang/Math", "sqrt", "(D)D", Op::square_root},
    {"sde/internal/Vm", "math", "(IDD)D", Op::math},
    {"java/lang/Math", "abs", "(I)I", Op::absolute_int},
    {"java/lang/Math", "min", "(II)I", Op::least_int},
    {"java/lang/Math", "max", "(II)I", Op::greatest_int},
    {"java/lang/Float", "floatToRawIntBits", "(F)I", Op::move},
    {"java/lang/Float", "intBitsToFloat", "(I)F", Op::move},
    {"java/lang/Double", "doubleToRawLongBits", "(D)J", Op::move},
    {"java/lang/Double", "longBitsToDouble", "(J)D", Op::move},
};

template <typename... Parameters>
void tell_watcher(void (Watcher::*event)(Parameters...), Parameters... arguments) {
  if (Watcher* watcher = machine().loader->watcher) {
    (watcher->*event)(arguments...);
  }
}

// The distance of a type's opcode from the first of its family, which has these types in order.
u32 rank(Text family, char type) {
  const char integer = type == 'F' ? 'I' : type == 'D' ? 'J' : type;
  const usize index = family.find(integer);
  return static_cast<u32>(index != Text::npos ? index : family.find(type == 'Z' ? 'B' : 'S'));
}

}  // namespace

void Translator::defer_failure(u32 popped, char pushed) {
  tell_watcher(&Watcher::saw_failure, Text(machine().error.text));
  const Thrown thrown = take_error();
  if (thrown.trap == Trap::outOfRecords) {
    // There may be room another time.
    fail(thrown.trap, "no room to translate %", {method_});
    return;
  }
  assembler_.emit_number(Op::fail, static_cast<u32>(thrown.trap), thrown.message.offset);
  operands_.drop(popped);
  if (pushed != 'V') {
    operands_.push_constant(pushed, 0);
  }
}

void Translator::initialize(Class type) {
  tell_watcher(&Watcher::saw_initialization, type);
  const bool is_begun = type == owner() || (!type.is(kInterface) && is_subtype(owner(), type));
  if (type.has(classes_class_trait_INITIALIZES) && !is_begun && type != initialized_ &&
      classes_class_state_get_progress(type.state()) != classes_progress_READY) {
    assembler_.emit_number(Op::initialize, 0, type.state_offset());
    assembler_.add_extra(type.offset);
    initialized_ = type;
  }
}

void Translator::push_object(Op op, u32 cell, u32 operand) {
  assembler_.emit_number(op, operands_.result_slot('A'), cell);
  assembler_.add_extra(operand);
  operands_.push_result('A');
}

void Translator::push_string(Symbol text) {
  push_object(Op::string_constant, new_static_root(), text.offset);
}

void Translator::push_mirror(Class type) {
  push_object(Op::class_constant, type.state_offset() + classes_class_state_OFFSETOF_mirror,
              type.offset);
}

void Translator::translate_constant(const Bytecode& bytecode) {
  const u32 index = bytecode.operand;
  const Tag tag = file_.tag(index);
  if (tag <= Tag::wide_real) {
    return operands_.push_constant(bytecode.second == 2 ? 'J' : 'I', file_.bits(index));
  }
  may_stop();
  if (tag == Tag::string) {
    return push_string(intern(file_.utf8(file_.entry(index, tag).half())));
  }
  const Class type =
      tag == Tag::type
          ? resolve_class(owner(), file_.class_name(index))
          : fail(Trap::noBootstrap, "% loads a method handle or a dynamic constant", {method_});
  if (type) {
    push_mirror(type);
  } else {
    defer_failure(0, tag == Tag::dynamic ? letter_of(file_.member(index).descriptor) : 'A');
  }
}

Field Translator::resolve_access(const Bytecode& bytecode, const MemberName& named) {
  const Field field = resolve_field(owner(), named);
  if (!field) {
    return {};
  }
  const bool is_static = bytecode.action <= Action::put_static;
  if (field.is(kStatic) != is_static) {
    return fail(Trap::incompatible, "the field % is %static", {field, is_static ? "not " : ""});
  }
  if (bytecode.action == Action::get_static || bytecode.action == Action::get_field) {
    return field;
  }
  const bool may_set =
      field.owner() == owner() && (file_.version < kFirstWithStrictFinals ||
                                   method_.name().text() == (is_static ? "<clinit>" : "<init>"));
  if (field.is(kFinal) && !may_set) {
    return fail(Trap::inaccessible, "% cannot set the final field %", {method_, field});
  }
  if (classes_field_get_is_constant(field.record())) {
    return fail(Trap::pastLimit, "% has a ConstantValue, and cannot be set", {field});
  }
  return field;
}

// Each takes at least an int's room, and holds its value widened.
void Translator::translate_static(Field field, bool is_put) {
  initialize(field.owner());
  const char type = letter_of(field.descriptor().text());
  const u32 form = type == 'A' ? 2 : width_of(type) - 1;
  if (is_put) {
    narrow(type);
    assembler_.emit_number(Op::put_static_int + form, operands_.pop(type), field.place());
  } else if (!classes_field_get_is_constant(field.record())) {
    assembler_.emit_number(Op::get_static_int + form, operands_.result_slot(type), field.place());
    operands_.push_result(type);
  } else {
    const auto* constant = record_at<const classes_constant_t>(field.place());
    const auto bits =
        static_cast<u64>(objects_wide_get_integer(classes_constant_at_value(constant)));
    if (type == 'A') {
      push_string({static_cast<u32>(bits)});
    } else {
      operands_.push_constant(type, bits);
      narrow(type);
    }
  }
}

void Translator::get_field(Field field) {
  const char type = letter_of(field.descriptor().text());
  produce(Op::get_byte + rank("BCSIJA", type), type, operands_.pop('A'), field.place());
}

void Translator::translate_field(const Bytecode& bytecode) {
  may_stop();
  const MemberName named = file_.member(bytecode.operand);
  const char type = letter_of(named.descriptor);
  const bool is_put = bytecode.action == Action::put_static || bytecode.action == Action::put_field;
  const bool is_static = bytecode.action <= Action::put_static;
  const Field field = resolve_access(bytecode, named);
  if (!field) {
    defer_failure((is_put ? width_of(type) : 0) + (is_static ? 0 : 1), is_put ? 'V' : type);
  } else if (is_static) {
    translate_static(field, is_put);
  } else if (is_put) {
    const u32 value = operands_.pop(type);
    assembler_.emit(Op::put_boolean + rank("ZBSIJA", type), value, operands_.pop('A'),
                    field.place());
  } else {
    get_field(field);
  }
}

bool Translator::translate_intrinsic(Method method) {
  const auto* found = std::ranges::find_if(kIntrinsics, [method](const Intrinsic& one) {
    return one.name == method.name().text() && one.owner == method.owner().name().text() &&
           one.descriptor == method.descriptor().text();
  });
  if (found == std::end(kIntrinsics)) {
    return false;
  }
  const Op op = found->op;
  if (op == Op::least_int || op == Op::greatest_int) {
    translate_binary(op, 'I', 'I', 'I');
  } else if (op == Op::math) {
    if (!operands_.below(5).is_constant) {
      return false;
    }
    const auto function = static_cast<u32>(operands_.below(5).bits);
    const u32 x = operands_.slot_of(4);
    const u32 y = operands_.slot_of(2);
    operands_.drop(5);
    assembler_.emit(op, operands_.result_slot('D'), x, y);
    assembler_.add_extra(function);
    operands_.push_result('D');
  } else if (op == Op::string_char) {
    const u32 index = operands_.pop('I');
    produce(op, 'I', operands_.pop('A'), index);
  } else if (op != Op::move) {
    const char type = op == Op::square_root ? 'D' : 'I';
    produce(op, type, operands_.pop(type));
  }
  return true;
}

void Translator::call(Op form, u32 number, Text descriptor, bool has_receiver) {
  const Parameters parameters(descriptor);
  const u32 count = parameters.slots() + (has_receiver ? 1 : 0);
  u16 arguments[256];
  for (u32 index = 0; index < count; ++index) {
    const bool is_upper = operands_.below(count - index).kind == 0;
    arguments[index] = static_cast<u16>(is_upper ? arguments[index - 1] + kSlotBytes
                                                 : operands_.slot_of(count - index));
  }
  operands_.drop(count);
  const char result = letter_of(parameters.result());
  assembler_.emit_call(form, number, result == 'V' ? slot_at(0) : operands_.result_slot(result),
                       {arguments, count});
  if (result != 'V') {
    operands_.push_result(result);
  }
  last_step_ = assembler_.position();
}

void Translator::call_fixed(Method method, bool may_be_null) {
  tell_watcher(&Watcher::saw_call, method, false);
  if (does_nothing(method)) {
    return operands_.drop(1);
  }
  if (const Field field = returned_field(method)) {
    return get_field(field);
  }
  if (method.owner().has(classes_class_trait_TRUSTED) && translate_intrinsic(method)) {
    return;
  }
  if (method.is(kStatic)) {
    initialize(method.owner());
  }
  call(may_be_null ? Op::call_checked_2 : Op::call_fixed_2, method.offset,
       method.descriptor().text(), !method.is(kStatic));
}

void Translator::translate_call(const Bytecode& bytecode) {
  may_stop();
  const MemberName named = file_.member(bytecode.operand);
  const Action action = bytecode.action;
  const bool is_static = action == Action::invoke_static || action == Action::invoke_dynamic;
  Method method = action == Action::invoke_dynamic ? link_call_site(owner(), bytecode.operand)
                                                   : resolve_method(owner(), named);
  if (method && method.is(kStatic) != is_static) {
    method = fail(Trap::incompatible, "the method % is %static", {method, is_static ? "not " : ""});
  }
  if (method && action == Action::invoke_special) {
    method = select_special(owner(), find_class(named.owner), method);
  }
  if (!method) {
    const Parameters parameters(named.descriptor);
    return defer_failure(parameters.slots() + (is_static ? 0 : 1), letter_of(parameters.result()));
  }
  if (is_static || action == Action::invoke_special || method.is(kPrivate | kFinal) ||
      method.owner().is(kFinal)) {
    return call_fixed(method, !is_static && named.name != "<init>");
  }
  tell_watcher(&Watcher::saw_call, method, true);
  const bool is_by_interface = method.owner().is(kInterface);
  call(is_by_interface ? Op::call_by_interface_2 : Op::call_by_class_2,
       is_by_interface ? method.offset : method.slot(), named.descriptor, true);
}

void Translator::new_array(Class type) {
  const u32 length = operands_.pop('I');
  assembler_.emit(Op::new_array, operands_.result_slot('A'), length, type.kind());
  assembler_.add_extra(type.offset);
  operands_.push_result('A');
}

void Translator::translate_new(const Bytecode& bytecode) {
  may_stop();
  if (bytecode.action == Action::new_array) {
    // The verifier has just named the array's class.
    const Class type = resolve_class(owner(), name_of(verifier_.stack().back()));
    return type ? new_array(type) : defer_failure(1, 'A');
  }
  Class type = resolve_class(owner(), file_.class_name(bytecode.operand));
  if (type && type.is(kAbstract)) {
    type = fail(Trap::abstractClass, "%", {type});
  }
  if (!type) {
    return defer_failure(0, 'A');
  }
  tell_watcher(&Watcher::saw_instance, type);
  initialize(type);
  push_object(Op::new_instance, static_cast<u32>(instance_bytes(type)), type.offset);
}

// The lengths go into an array, for a trap to make the rest.
void Translator::translate_new_arrays(const Bytecode& bytecode) {
  may_stop();
  const auto count = static_cast<u32>(bytecode.second);
  const Class type = resolve_class(owner(), file_.class_name(bytecode.operand));
  const Class ints = type ? find_class("[I") : Class{};
  if (!ints) {
    return defer_failure(count, 'A');
  }
  operands_.push_constant('I', count);
  new_array(ints);
  may_stop();
  const u32 lengths = operands_.slot_of(1);
  for (u32 index = 0; index < count; ++index) {
    const u32 length = operands_.slot_of(count + 1 - index);
    operands_.push_constant('I', index);
    assembler_.emit(Op::store_int, length, lengths, operands_.pop('I'));
  }
  operands_.push_constant('I', type.offset);
  call_fixed(trap_method(Trap::newArrays), false);
  operands_.drop(count + 1);
  assembler_.redirect_result(lengths, operands_.result_slot('A'));
  operands_.push_result('A');
}

void Translator::translate_type_test(const Bytecode& bytecode) {
  may_stop();
  const bool is_cast = bytecode.action == Action::cast;
  const Class type = resolve_class(owner(), file_.class_name(bytecode.operand));
  if (!type) {
    // Null passes without the class.
    const u32 object = operands_.slot_of(1);
    const u32 past = assembler_.position() + code_extended_SIZEOF + code_instruction_SIZEOF;
    assembler_.emit_number(Op::if_equal_int_k, object, 0);
    assembler_.add_target(Target::position(past));
    defer_failure(1, is_cast ? 'A' : 'I');
    may_stop();
  } else if (!is_cast) {
    const u32 object = operands_.pop('A');
    assembler_.emit(Op::instance_of, operands_.result_slot('I'), object);
    assembler_.add_extra(type.offset);
    operands_.push_result('I');
  } else if (type != known(Known::object)) {
    assembler_.emit_number(Op::check_cast, operands_.slot_of(1), type.offset);
  }
}

}  // namespace vm
