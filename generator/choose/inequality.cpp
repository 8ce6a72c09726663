#include "choose/inequality.hpp"

namespace sde::choose {
namespace {

// Larger factors go into a rest, so that no weighted sum of 64-bit values overflows an Integer.
constexpr Range kFactors{-(1 << 24), 1 << 24};
constexpr Integer kMostScale = 1 << 20;

std::optional<Integer> small_constant(Terms formula) {
  for (const Term& term : formula) {
    if (term.kind == Term::Kind::quantity) {
      return std::nullopt;
    }
  }
  const std::optional<Range> value = range_of(formula, {});
  return value && kFactors.holds(value->least) ? std::optional(value->least) : std::nullopt;
}

class Expander {
 public:
  explicit Expander(const Problem& problem) : problem_(problem) {}

  Inequality expand(Terms left, Terms right, Integer constant) {
    result_ = {.constant = constant};
    waiting_ = {{left, 1}};
    if (!right.empty()) {
      waiting_.emplace_back(right, -1);
    }
    while (!waiting_.empty()) {
      const auto [formula, factor] = waiting_.back();
      waiting_.pop_back();
      if (!add_linear(formula, factor)) {
        result_.rests.push_back({factor, Formula(formula.begin(), formula.end())});
      }
    }
    return std::move(result_);
  }

 private:
  bool add_linear(Terms formula, Integer factor) {
    const Term& last = formula.back();
    if (last.kind == Term::Kind::number) {
      result_.constant += factor * last.value;
    } else if (last.kind == Term::Kind::quantity) {
      const Quantity& quantity = problem_.quantities[last.value];
      if (!quantity.is_sum() && (!quantity.floor || factor < 0)) {
        return false;
      }
      result_.sums.push_back({factor, quantity.floor.value_or(last.value)});
    } else if (last.op == Operator::negate) {
      waiting_.emplace_back(formula.first(formula.size() - 1), -factor);
    } else if (last.op == Operator::add || last.op == Operator::subtract) {
      const auto [left, right] = operands_of(formula);
      waiting_.emplace_back(left, factor);
      waiting_.emplace_back(right, last.op == Operator::add ? factor : -factor);
    } else if (last.op == Operator::multiply) {
      const auto [left, right] = operands_of(formula);
      return add_multiple(left, right, factor) || add_multiple(right, left, factor);
    } else if (last.op == Operator::divide) {
      const auto [left, right] = operands_of(formula);
      return add_quotient(left, right, factor);
    } else {
      return false;
    }
    return true;
  }

  bool add_multiple(Terms formula, Terms multiplier, Integer factor) {
    const std::optional<Integer> times = small_constant(multiplier);
    if (!times || !kFactors.holds(factor * *times)) {
      return false;
    }
    waiting_.emplace_back(formula, factor * *times);
    return true;
  }

  // d * (x / d) is x - x % d.
  bool add_quotient(Terms dividend, Terms by, Integer factor) {
    const Integer divisor = small_constant(by).value_or(0);
    if (divisor <= 0 || (factor % divisor != 0 && !scale_by(divisor))) {
      return false;
    }
    const Integer each = factor % divisor == 0 ? factor / divisor : factor;
    waiting_.emplace_back(dividend, each);
    result_.rests.push_back({-each, applied(Operator::remainder, dividend, by), true});
    return true;
  }

  bool scale_by(Integer times) {
    if (result_.scale * times > kMostScale) {
      return false;
    }
    result_.scale *= times;
    result_.constant *= times;
    for (Inequality::Sum& sum : result_.sums) {
      sum.factor *= times;
    }
    for (Inequality::Rest& rest : result_.rests) {
      rest.factor *= times;
    }
    for (auto& [formula, factor] : waiting_) {
      factor *= times;
    }
    return true;
  }

  const Problem& problem_;
  Inequality result_;
  std::vector<std::pair<Terms, Integer>> waiting_;
};

}  // namespace

std::optional<Range> Inequality::range_of_rests(std::span<const Range> quantities) const {
  Range total;
  for (const Rest& rest : rests) {
    const std::optional<Range> range = range_of(rest.formula, quantities);
    if (!range) {
      return std::nullopt;
    }
    total.least += rest.factor * (rest.factor > 0 ? range->least : range->most);
    total.most += rest.factor * (rest.factor > 0 ? range->most : range->least);
  }
  return total;
}

Inequality at_most_zero(Terms formula, const Problem& problem) {
  return Expander(problem).expand(formula, {}, 0);
}

std::vector<Inequality> inequalities_of(Terms limit, const Problem& problem) {
  std::vector<Inequality> result;
  Expander expander(problem);
  for (std::vector<Terms> waiting{limit}; !waiting.empty();) {
    const Terms formula = waiting.back();
    waiting.pop_back();
    const Operator op = formula.back().op;
    const bool compares = op >= Operator::less && op <= Operator::equal;
    if (formula.back().kind != Term::Kind::apply || (!compares && op != Operator::logical_and)) {
      result.push_back({.rests = {{1, applied(Operator::logical_not, formula)}}});
      continue;
    }
    const auto [left, right] = operands_of(formula);
    if (op == Operator::logical_and) {
      waiting.insert(waiting.end(), {left, right});
    }
    if (op == Operator::less || op == Operator::less_equal || op == Operator::equal) {
      result.push_back(expander.expand(left, right, op == Operator::less ? 1 : 0));
    }
    if (op == Operator::greater || op == Operator::greater_equal || op == Operator::equal) {
      result.push_back(expander.expand(right, left, op == Operator::greater ? 1 : 0));
    }
  }
  return result;
}

}  // namespace sde::choose
