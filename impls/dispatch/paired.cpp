// A pair's opcode takes the place of its first instruction's. The second stays as it is, so a jump,
// a trap or a pause between the two needs nothing new.

// What most often runs straight on into another instruction, and what it most often runs into.
// clang-format off
#define VM_FIRSTS(X, Y) \
  X(Y, move) X(Y, constant) X(Y, constant_wide) \
  X(Y, get_int) X(Y, get_long) X(Y, get_reference) \
  X(Y, get_static_int) X(Y, get_static_reference) X(Y, put_int) \
  X(Y, put_reference) X(Y, load_byte) X(Y, load_char) \
  X(Y, load_int) X(Y, load_long) X(Y, load_reference) \
  X(Y, store_int) X(Y, array_length) X(Y, add_int) \
  X(Y, add_int_k) X(Y, and_int_k) X(Y, add_double) \
  X(Y, multiply_double) X(Y, new_instance) X(Y, check_cast)

#define VM_SECONDS(X, first) \
  X(first, move) X(first, constant) X(first, constant_wide) \
  X(first, jump) X(first, return_void) X(first, return_int) \
  X(first, call_fixed_2) X(first, call_fixed_4) X(first, call_checked_2) \
  X(first, call_by_class_2) X(first, call_by_interface_2) X(first, get_int) \
  X(first, get_long) X(first, get_reference) X(first, get_static_reference) \
  X(first, put_int) X(first, put_reference) X(first, load_byte) \
  X(first, load_char) X(first, load_int) X(first, load_long) \
  X(first, load_reference) X(first, store_int) X(first, store_reference) \
  X(first, array_length) X(first, check_cast) X(first, new_instance) \
  X(first, add_int) X(first, add_int_k) X(first, subtract_int) \
  X(first, multiply_int) X(first, and_int) X(first, and_int_k) \
  X(first, xor_int) X(first, add_double) X(first, subtract_double) \
  X(first, multiply_double) X(first, if_equal_int) X(first, if_unequal_int) \
  X(first, if_less_int) X(first, unless_less_int) X(first, if_greater_int) \
  X(first, unless_greater_int) X(first, if_equal_int_k) X(first, if_unequal_int_k) \
  X(first, unless_less_int_k) X(first, count_less) X(first, count_within)
// clang-format on

#define VM_PAIRS(X) VM_FIRSTS(VM_SECONDS, X)
#include "interpreter/loop.hpp"

#include <algorithm>

uint16_t paired_fuse(uint16_t opcode, uint16_t next) {
#define VM_NUMBER(unused, name) static_cast<uint16_t>(vm::Op::name),
  static constexpr uint16_t kFirsts[] = {VM_FIRSTS(VM_NUMBER, )};
  static constexpr uint16_t kSeconds[] = {VM_SECONDS(VM_NUMBER, )};
#undef VM_NUMBER
  const auto first = std::ranges::find(kFirsts, opcode) - kFirsts;
  const auto second = std::ranges::find(kSeconds, next) - kSeconds;
  if (first == std::ssize(kFirsts) || second == std::ssize(kSeconds)) {
    return opcode;
  }
  return static_cast<uint16_t>(vm::kPlainOpcodes + first * std::ssize(kSeconds) + second);
}
