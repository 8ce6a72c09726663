#pragma once

#include <limits>
#include <span>

#include "choose/problem.hpp"
#include "syntax/operators.hpp"

namespace sde::choose {

// As for constants, a result outside this range is a fault.
inline constexpr Range kAnyValue{std::numeric_limits<std::int64_t>::min(),
                                 std::numeric_limits<std::uint64_t>::max()};

struct Term {
  enum class Kind : std::uint8_t { number, quantity, apply };
  Kind kind = Kind::number;
  Operator op = Operator::add;
  // The number, or the quantity's index.
  std::uint64_t value = 0;
};

// In postfix order.
using Formula = std::vector<Term>;
using Terms = std::span<const Term>;

// Holds every value that the formula takes while each quantity stays in its range, and is exact
// if each range is one value. Nothing if it can only fault, as by dividing by zero.
std::optional<Range> range_of(Terms formula, std::span<const Range> quantities);

// Each quantity under one choice, as a range of one value.
std::vector<Range> measure(const Problem& problem, const Choice& choice);

// The two operands of the formula's last operator, which must be binary.
std::pair<Terms, Terms> operands_of(Terms formula);

Formula applied(Operator op, Terms left, Terms right = {});

}  // namespace sde::choose
