// Java's arithmetic (JVMS 2.8, 6.5), with none of C++'s undefined cases.
#pragma once

#include <bit>
#include <concepts>
#include <limits>
#include <type_traits>

#include "interpreter/cpu.hpp"

namespace vm {

// Integers wrap as their unsigned kin do.
template <typename Number>
VM_INLINE auto wrapping(Number value) {
  if constexpr (std::integral<Number>) {
    return static_cast<std::make_unsigned_t<Number>>(value);
  } else {
    return value;
  }
}

template <typename Number>
VM_INLINE i32 shift_count(i32 count) {
  return count & (std::numeric_limits<Number>::digits);
}

#define VM_OPERATOR(Name, expression)                         \
  struct Name {                                               \
    template <typename Number, typename Right>                \
    VM_INLINE static Number apply(Number left, Right right) { \
      return static_cast<Number>(expression);                 \
    }                                                         \
  }

VM_OPERATOR(Add, wrapping(left) + wrapping(right));
VM_OPERATOR(Subtract, wrapping(left) - wrapping(right));
VM_OPERATOR(Multiply, wrapping(left) * wrapping(right));
VM_OPERATOR(And, (left & right));
VM_OPERATOR(Or, left | right);
VM_OPERATOR(Xor, left ^ right);
VM_OPERATOR(ShiftLeft, wrapping(left) << shift_count<Number>(right));
VM_OPERATOR(ShiftRight, left >> shift_count<Number>(right));
VM_OPERATOR(ShiftUnsigned, wrapping(left) >> shift_count<Number>(right));
VM_OPERATOR(Least, left < right ? left : right);
VM_OPERATOR(Greatest, left > right ? left : right);
#undef VM_OPERATOR

struct Negate {
  template <typename Number>
  VM_INLINE static Number apply(Number value) {
    return static_cast<Number>(-wrapping(value));
  }
};

struct Divide {
  template <typename Number>
  VM_INLINE static Number apply(Number left, Number right) {
    return std::integral<Number> && right == -1 ? Negate::apply(left) : left / right;
  }
};

struct Remainder {
  template <typename Number>
  VM_INLINE static Number apply(Number left, Number right) {
    if constexpr (std::integral<Number>) {
      return right == -1 ? 0 : left % right;
    } else {
      // Exact, so a float's is too.
      return static_cast<Number>(platform_math(platform_function_MODULO, left, right));
    }
  }
};

template <int kUnordered>
struct Compare {
  template <typename Number>
  VM_INLINE static i32 apply(Number left, Number right) {
    if (left == right) {
      return 0;
    }
    return (kUnordered < 0 ? !(left > right) : left < right) ? -1 : 1;
  }
};

struct Absolute {
  VM_INLINE static i32 apply(i32 value) { return value < 0 ? Negate::apply(value) : value; }
};

struct SquareRoot {
  VM_INLINE static double apply(double value) { return __builtin_sqrt(value); }
};

template <typename To>
struct Convert {
  template <typename From>
  VM_INLINE static To apply(From value) {
    if constexpr (std::floating_point<From> && std::integral<To>) {
      constexpr From kLimit = -static_cast<From>(std::numeric_limits<To>::min());
      if (!(value > -kLimit && value < kLimit)) [[unlikely]] {
        const To bound =
            value > 0 ? std::numeric_limits<To>::max() : std::numeric_limits<To>::min();
        return __builtin_isnan(value) ? 0 : bound;
      }
    }
    return static_cast<To>(value);
  }
};

template <typename Number>
VM_INLINE Number widen_constant(i32 bits) {
  if constexpr (std::same_as<Number, float>) {
    return std::bit_cast<float>(bits);
  } else if constexpr (std::same_as<Number, double>) {
    return std::bit_cast<double>(u64{static_cast<u32>(bits)} << 32);
  } else {
    return bits;
  }
}

template <typename Left, typename Right, typename Operator, Form kForm>
VM_INLINE bool binary(Cpu& cpu) {
  const Left left = cpu.slots.get<Left>(cpu.b());
  const Right right =
      kForm == Form::slot ? cpu.slots.get<Right>(cpu.c()) : widen_constant<Right>(cpu.extra());
  if constexpr (std::integral<Left> &&
                (std::same_as<Operator, Divide> || std::same_as<Operator, Remainder>)) {
    if (right == 0) [[unlikely]] {
      return cpu.trap(Trap::divisionByZero);
    }
  }
  return cpu.give(Operator::apply(left, right),
                  kForm == Form::slot ? code_instruction_SIZEOF : code_extended_SIZEOF);
}

template <typename Number, typename Operator>
VM_INLINE bool unary(Cpu& cpu) {
  return cpu.give(Operator::apply(cpu.slots.get<Number>(cpu.b())));
}

VM_INLINE bool constant(Cpu& cpu) {
  return cpu.give(cpu.number());
}

VM_INLINE bool constant_wide(Cpu& cpu) {
  return cpu.give(i64{cpu.extra()} << 32 | static_cast<u32>(cpu.number()), code_extended_SIZEOF);
}

}  // namespace vm
