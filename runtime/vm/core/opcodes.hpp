// The instructions of translated code, each with the function that carries it out. Images hold
// their numbers, so a new one goes last.
//
// Unless a comment says otherwise, `a` is the slot that is written, and `b` and `c` are read.
#pragma once

#include "core/basics.hpp"

// The second form has a constant in `extra` in place of `c`: for a double, its high half.
#define VM_BINARY(X, name, Left, Right, function)    \
  X(name, binary<Left, Right, function, Form::slot>) \
  X(name##_k, binary<Left, Right, function, Form::constant>)

#define VM_ARITHMETIC(X, type, Number)                    \
  VM_BINARY(X, add_##type, Number, Number, Add)           \
  VM_BINARY(X, subtract_##type, Number, Number, Subtract) \
  VM_BINARY(X, multiply_##type, Number, Number, Multiply) \
  VM_BINARY(X, divide_##type, Number, Number, Divide)     \
  VM_BINARY(X, remainder_##type, Number, Number, Remainder)

#define VM_BITWISE(X, type, Number)                         \
  VM_BINARY(X, and_##type, Number, Number, And)             \
  VM_BINARY(X, or_##type, Number, Number, Or)               \
  VM_BINARY(X, xor_##type, Number, Number, Xor)             \
  VM_BINARY(X, shift_left_##type, Number, i32, ShiftLeft)   \
  VM_BINARY(X, shift_right_##type, Number, i32, ShiftRight) \
  VM_BINARY(X, shift_unsigned_##type, Number, i32, ShiftUnsigned)

// Jumps by `extra` if `a` stands so to `b`, or to the constant `number`. The order is that of the
// class file's conditions, where each is next to its negation.
#define VM_BRANCHES(X, suffix, Number, form)                  \
  X(if_equal_##suffix, branch<Number, Equal, true, form>)     \
  X(if_unequal_##suffix, branch<Number, Equal, false, form>)  \
  X(if_less_##suffix, branch<Number, Less, true, form>)       \
  X(unless_less_##suffix, branch<Number, Less, false, form>)  \
  X(if_greater_##suffix, branch<Number, Greater, true, form>) \
  X(unless_greater_##suffix, branch<Number, Greater, false, form>)

#define VM_REAL_BRANCHES(X, suffix, Number)                        \
  VM_BRANCHES(X, suffix, Number, Form::slot)                       \
  X(if_at_most_##suffix, branch<Number, AtMost, true, Form::slot>) \
  X(unless_at_most_##suffix, branch<Number, AtMost, false, Form::slot>)

// A code.call with 2, 4 or any number of arguments' slots.
#define VM_CALLS(X, kind)                     \
  X(call_##kind##_2, call<Dispatch::kind, 2>) \
  X(call_##kind##_4, call<Dispatch::kind, 4>) \
  X(call_##kind##_n, call<Dispatch::kind, 0>)

// clang-format off
#define VM_OPCODES(X)                                                                        \
  X(move, unary<i32, Convert<i32>>)                                                          \
  X(move_wide, unary<i64, Convert<i64>>)                                                     \
  /* `number`; for a wide one the low half, with the high in `extra`. */                     \
  X(constant, constant)                                                                      \
  X(constant_wide, constant_wide)                                                            \
  VM_ARITHMETIC(X, int, i32)                                                                 \
  VM_BITWISE(X, int, i32)                                                                    \
  VM_BINARY(X, least_int, i32, i32, Least)                                                   \
  VM_BINARY(X, greatest_int, i32, i32, Greatest)                                             \
  VM_ARITHMETIC(X, long, i64)                                                                \
  VM_BITWISE(X, long, i64)                                                                   \
  VM_ARITHMETIC(X, float, float)                                                             \
  VM_ARITHMETIC(X, double, double)                                                           \
  X(negate_int, unary<i32, Negate>)                                                          \
  X(negate_long, unary<i64, Negate>)                                                         \
  X(negate_float, unary<float, Negate>)                                                      \
  X(negate_double, unary<double, Negate>)                                                    \
  X(absolute_int, unary<i32, Absolute>)                                                      \
  X(square_root, unary<double, SquareRoot>)                                                  \
  X(int_to_long, unary<i32, Convert<i64>>)                                                   \
  X(int_to_float, unary<i32, Convert<float>>)                                                \
  X(int_to_double, unary<i32, Convert<double>>)                                              \
  X(long_to_int, unary<i64, Convert<i32>>)                                                   \
  X(long_to_float, unary<i64, Convert<float>>)                                               \
  X(long_to_double, unary<i64, Convert<double>>)                                             \
  X(float_to_int, unary<float, Convert<i32>>)                                                \
  X(float_to_long, unary<float, Convert<i64>>)                                               \
  X(float_to_double, unary<float, Convert<double>>)                                          \
  X(double_to_int, unary<double, Convert<i32>>)                                              \
  X(double_to_long, unary<double, Convert<i64>>)                                             \
  X(double_to_float, unary<double, Convert<float>>)                                          \
  X(int_to_byte, unary<i32, Convert<i8>>)                                                    \
  X(int_to_char, unary<i32, Convert<u16>>)                                                   \
  X(int_to_short, unary<i32, Convert<i16>>)                                                  \
  X(compare_long, binary<i64, i64, Compare<0>, Form::slot>)                                  \
  X(compare_float_low, binary<float, float, Compare<-1>, Form::slot>)                        \
  X(compare_float_high, binary<float, float, Compare<1>, Form::slot>)                        \
  X(compare_double_low, binary<double, double, Compare<-1>, Form::slot>)                     \
  X(compare_double_high, binary<double, double, Compare<1>, Form::slot>)                     \
  VM_BRANCHES(X, int, i32, Form::slot)                                                       \
  VM_BRANCHES(X, int_k, i32, Form::constant)                                                 \
  VM_BRANCHES(X, long, i64, Form::slot)                                                      \
  VM_BRANCHES(X, long_k, i64, Form::constant)                                                \
  VM_REAL_BRANCHES(X, float, float)                                                          \
  VM_REAL_BRANCHES(X, double, double)                                                        \
  /* Adds 1 to `a`, then branches. The last jumps only if `b` is an array that long. */      \
  X(count_less, count<Less, Form::slot>)                                                     \
  X(count_less_k, count<Less, Form::constant>)                                               \
  X(count_at_most, count<AtMost, Form::slot>)                                                \
  X(count_at_most_k, count<AtMost, Form::constant>)                                          \
  X(count_within, count_within)                                                              \
  /* By `number`. The switches read `a`, and jump by `extra` if no case matches. */          \
  X(jump, jump)                                                                              \
  X(jump_by_index, jump_by_index)                                                            \
  X(jump_by_key, jump_by_key)                                                                \
  /* `a` is the value, `b` the object, and `c` the field's offset. */                        \
  X(get_byte, get_field<i8>)                                                                 \
  X(get_char, get_field<u16>)                                                                \
  X(get_short, get_field<i16>)                                                               \
  X(get_int, get_field<i32>)                                                                 \
  X(get_long, get_field<i64>)                                                                \
  X(get_reference, get_field<Ref>)                                                           \
  X(put_boolean, put_field<bool>)                                                            \
  X(put_byte, put_field<i8>)                                                                 \
  X(put_short, put_field<i16>)                                                               \
  X(put_int, put_field<i32>)                                                                 \
  X(put_long, put_field<i64>)                                                                \
  X(put_reference, put_field<Ref>)                                                           \
  /* `a` is the value, and `number` its offset among the statics. */                         \
  X(get_static_int, get_static<i32>)                                                         \
  X(get_static_long, get_static<i64>)                                                        \
  X(get_static_reference, get_static<Ref>)                                                   \
  X(put_static_int, put_static<i32>)                                                         \
  X(put_static_long, put_static<i64>)                                                        \
  X(put_static_reference, put_static<Ref>)                                                   \
  /* `a` is the value, `b` the array, and `c` the index. */                                  \
  X(load_byte, load_element<i8>)                                                             \
  X(load_char, load_element<u16>)                                                            \
  X(load_short, load_element<i16>)                                                           \
  X(load_int, load_element<i32>)                                                             \
  X(load_long, load_element<i64>)                                                            \
  X(load_reference, load_element<Ref>)                                                       \
  X(store_boolean, store_element<bool>)                                                      \
  X(store_byte, store_element<i8>)                                                           \
  X(store_short, store_element<i16>)                                                         \
  X(store_int, store_element<i32>)                                                           \
  X(store_long, store_element<i64>)                                                          \
  X(store_reference, store_element<Ref>)                                                     \
  X(array_length, array_length<Sequence::array>)                                             \
  X(string_length, array_length<Sequence::string>)                                           \
  X(string_char, load_element<u16, Sequence::string>)                                        \
  /* The class is `extra`. An instance has `number` bytes; an array `b` elements of kind `c`. */ \
  X(new_instance, new_instance)                                                              \
  X(new_array, new_array)                                                                    \
  X(instance_of, instance_of)                                                                \
  /* These read `a`. The class is `number`. */                                               \
  X(check_cast, check_cast)                                                                  \
  X(check_null, check_null)                                                                  \
  /* The static `number`, which a trap fills from the symbol or class `extra`. */            \
  X(string_constant, object_constant<Trap::stringConstant>)                                  \
  X(class_constant, object_constant<Trap::classConstant>)                                    \
  /* The class `extra`, whose state is the static `number`. */                               \
  X(initialize, initialize)                                                                  \
  /* `number` is a method, or for a virtual call its slot. */                                \
  VM_CALLS(X, fixed)                                                                         \
  VM_CALLS(X, checked)                                                                       \
  VM_CALLS(X, by_class)                                                                      \
  VM_CALLS(X, by_interface)                                                                  \
  X(return_void, return_value<void>)                                                         \
  X(return_boolean, return_value<bool>)                                                      \
  X(return_int, return_value<i32>)                                                           \
  X(return_long, return_value<i64>)                                                          \
  /* The platform's function `extra`. */                                                     \
  X(math, math)                                                                              \
  /* These read `a`. */                                                                      \
  X(monitor_enter, monitor_enter)                                                            \
  X(monitor_exit, monitor_exit)                                                              \
  X(throw_object, perform)                                                                   \
  /* The trap `a`, with the message `number`. */                                             \
  X(fail, perform)                                                                           \
  /* The machine's native `number`; or the host's, whose index the static `number` keeps. */ \
  X(native, native)                                                                          \
  X(foreign, perform)
// clang-format on

namespace vm {

enum class Op : u16 {
#define VM_OPCODE_NAME(name, ...) name,
  VM_OPCODES(VM_OPCODE_NAME)
#undef VM_OPCODE_NAME
      end,
};

// Those of pairs follow.
inline constexpr u32 kPlainOpcodes = static_cast<u32>(Op::end);

constexpr Op operator+(Op op, u32 distance) {
  return static_cast<Op>(static_cast<u32>(op) + distance);
}

constexpr u32 operator-(Op op, Op first) {
  return static_cast<u32>(op) - static_cast<u32>(first);
}

}  // namespace vm
