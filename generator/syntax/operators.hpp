#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sde {

enum class Operator : std::uint8_t {
  negate,
  complement,
  logical_not,
  multiply,
  divide,
  remainder,
  add,
  subtract,
  shift_left,
  shift_right,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
  bit_and,
  bit_xor,
  bit_or,
  logical_and,
  logical_or,
  choose,
};

struct OperatorInfo {
  Operator op;
  std::string_view spelling;
  // Names the function of sde.h that applies it with checks.
  std::string_view word;
  int operands;
  // As in C: higher binds tighter.
  int precedence;
};

inline constexpr auto kOperators = std::to_array<OperatorInfo>({
    {Operator::negate, "-", "negate", 1, 11},
    {Operator::complement, "~", "complement", 1, 11},
    {Operator::logical_not, "!", "logical_not", 1, 11},
    {Operator::multiply, "*", "multiply", 2, 10},
    {Operator::divide, "/", "divide", 2, 10},
    {Operator::remainder, "%", "remainder", 2, 10},
    {Operator::add, "+", "add", 2, 9},
    {Operator::subtract, "-", "subtract", 2, 9},
    {Operator::shift_left, "<<", "shift_left", 2, 8},
    {Operator::shift_right, ">>", "shift_right", 2, 8},
    {Operator::less, "<", "less", 2, 7},
    {Operator::less_equal, "<=", "less_equal", 2, 7},
    {Operator::greater, ">", "greater", 2, 7},
    {Operator::greater_equal, ">=", "greater_equal", 2, 7},
    {Operator::equal, "==", "equal", 2, 6},
    {Operator::not_equal, "!=", "not_equal", 2, 6},
    {Operator::bit_and, "&", "bit_and", 2, 5},
    {Operator::bit_xor, "^", "bit_xor", 2, 4},
    {Operator::bit_or, "|", "bit_or", 2, 3},
    {Operator::logical_and, "&&", "logical_and", 2, 2},
    {Operator::logical_or, "||", "logical_or", 2, 1},
    {Operator::choose, "?", "choose", 3, 0},
});

constexpr const OperatorInfo& info(Operator op) {
  return kOperators[static_cast<std::size_t>(op)];
}

}  // namespace sde
