#include "choose/formula.hpp"

#include <algorithm>

#include "check/evaluate.hpp"

namespace sde::choose {
namespace {

using Values = std::optional<Range>;

Values meet(Range one, Range other) {
  const Range both{std::max(one.least, other.least), std::min(one.most, other.most)};
  return both.least <= both.most ? Values(both) : std::nullopt;
}

Values join(Values one, Values other) {
  if (!one || !other) {
    return one ? one : other;
  }
  return Range{std::min(one->least, other->least), std::max(one->most, other->most)};
}

bool may_be_true(Range range) {
  return range.least != 0 || range.most != 0;
}

Range truth(bool may_hold, bool may_fail) {
  return {may_fail ? 0 : 1, may_hold ? 1 : 0};
}

Values truth_of(Values values) {
  return values ? Values(truth(may_be_true(*values), values->holds(0))) : std::nullopt;
}

Values select(Range condition, Values if_true, Values if_false) {
  return join(may_be_true(condition) ? if_true : std::nullopt,
              condition.holds(0) ? if_false : std::nullopt);
}

// For an operator that is monotonic in each operand while the other stands still.
Values from_corners(Operator op, Range left, Values right) {
  if (!right) {
    return std::nullopt;
  }
  Values result;
  for (const Integer one : {left.least, left.most}) {
    for (const Integer other : {right->least, right->most}) {
      const Integer overflowed = (one < 0) != (other < 0) ? kAnyValue.least : kAnyValue.most;
      const Integer corner = check::apply_operator(op, one, other).value_or(overflowed);
      result = join(result, Range{corner, corner});
    }
  }
  return result;
}

Values apply_to_ranges(Operator op, Range left, Range right) {
  const bool may_be_equal = meet(left, right).has_value();
  switch (op) {
    case Operator::negate:
      return Range{-left.most, -left.least};
    case Operator::logical_not:
      return truth(left.holds(0), may_be_true(left));
    case Operator::add:
      return Range{left.least + right.least, left.most + right.most};
    case Operator::subtract:
      return Range{left.least - right.most, left.most - right.least};
    case Operator::multiply:
      return from_corners(op, left, right);
    case Operator::divide:
      return join(from_corners(op, left, meet(right, {kAnyValue.least, -1})),
                  from_corners(op, left, meet(right, {1, kAnyValue.most})));
    case Operator::remainder: {
      const Integer most = std::max(-right.least, right.most) - 1;
      return meet({std::min<Integer>(left.least, 0), std::max<Integer>(left.most, 0)},
                  {-most, most});
    }
    case Operator::shift_left:
    case Operator::shift_right:
      return from_corners(op, left, meet(right, {0, 63}));
    case Operator::less:
      return truth(left.least < right.most, left.most >= right.least);
    case Operator::less_equal:
      return truth(left.least <= right.most, left.most > right.least);
    case Operator::greater:
      return apply_to_ranges(Operator::less, right, left);
    case Operator::greater_equal:
      return apply_to_ranges(Operator::less_equal, right, left);
    case Operator::equal:
      return truth(may_be_equal, true);
    case Operator::not_equal:
      return truth(true, may_be_equal);
    case Operator::complement:
      return kAnyValue;
    default:
      return left.least >= 0 && right.least >= 0 ? Range{0, left.most + right.most} : kAnyValue;
  }
}

Values apply_to_values(Operator op, std::span<const Values> operands) {
  const Values& left = operands.front();
  const Values& right = operands.back();
  if (!left) {
    return std::nullopt;
  }
  if (op == Operator::choose) {
    return select(*left, operands[1], right);
  }
  if (op == Operator::logical_and) {
    return select(*left, truth_of(right), Range{0, 0});
  }
  if (op == Operator::logical_or) {
    return select(*left, Range{1, 1}, truth_of(right));
  }
  if (!right) {
    return std::nullopt;
  }
  if (left->least != left->most || right->least != right->most) {
    const Values result = apply_to_ranges(op, *left, *right);
    return result ? meet(*result, kAnyValue) : std::nullopt;
  }
  const std::optional<Integer> value = check::apply_operator(op, left->least, right->least);
  return value ? Values({*value, *value}) : std::nullopt;
}

}  // namespace

std::optional<Range> range_of(Terms formula, std::span<const Range> quantities) {
  std::vector<Values> stack;
  stack.reserve(formula.size());
  for (const Term& term : formula) {
    if (term.kind == Term::Kind::number) {
      stack.emplace_back(Range{term.value, term.value});
    } else if (term.kind == Term::Kind::quantity) {
      stack.push_back(meet(quantities[term.value], kAnyValue));
    } else {
      const auto count = static_cast<std::size_t>(info(term.op).operands);
      const Values result = apply_to_values(term.op, std::span(stack).last(count));
      stack.resize(stack.size() - count + 1);
      stack.back() = result;
    }
  }
  return stack.back();
}

std::vector<Range> measure(const Problem& problem, const Choice& choice) {
  std::vector<Range> values;
  for (const Quantity& quantity : problem.quantities) {
    Integer total = quantity.late ? quantity.late(choice) : 0;
    for (const Table& part : quantity.parts) {
      const Integer value = part.values[problem.index_in(part, choice)].value();
      total = quantity.is_greatest ? std::max(total, value) : total + value;
    }
    values.push_back({total, total});
  }
  return values;
}

std::pair<Terms, Terms> operands_of(Terms formula) {
  const Terms both = formula.first(formula.size() - 1);
  std::size_t split = both.size();
  for (int missing = 1; missing > 0;) {
    const Term& term = both[--split];
    missing += (term.kind == Term::Kind::apply ? info(term.op).operands : 0) - 1;
  }
  return {both.first(split), both.subspan(split)};
}

Formula applied(Operator op, Terms left, Terms right) {
  Formula result(left.begin(), left.end());
  result.insert(result.end(), right.begin(), right.end());
  result.push_back({Term::Kind::apply, op});
  return result;
}

}  // namespace sde::choose
