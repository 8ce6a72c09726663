#include "check/evaluate.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "check/leaves.hpp"
#include "diagnostics/catalog.hpp"
#include "source/limits.hpp"

namespace sde::check {
namespace {

using syntax::Term;

constexpr Range kRepresentable{std::numeric_limits<std::int64_t>::min(),
                               std::numeric_limits<std::uint64_t>::max()};

enum class Fault : std::uint8_t { none, overflow, division_by_zero, bad_shift };

struct Operand {
  Integer value = 0;
  // The width in which C would wrap it, if a literal with the suffix `u` went into it.
  std::uint8_t unsigned_bits = 0;
  // Reported only if the value is used: `n ? 1 / n : 0` is fine.
  Fault fault = Fault::none;
  Span span;
  bool is_constant = true;
  // Where its terms begin in the formula.
  std::size_t first_term = 0;
};

Operand faulty(Fault fault, Span span) {
  return {.fault = fault, .span = span};
}

Operand multiply(Integer left, Integer right, Span span) {
  const auto magnitude = [](Integer value) { return value < 0 ? -value : value; };
  if (left != 0 && magnitude(right) > kRepresentable.most / magnitude(left)) {
    return faulty(Fault::overflow, span);
  }
  return {left * right};
}

Operand compute(Operator op, Integer left, Integer right, Span span) {
  const bool divides = op == Operator::divide || op == Operator::remainder;
  const bool shifts = op == Operator::shift_left || op == Operator::shift_right;
  if (divides && right == 0) {
    return faulty(Fault::division_by_zero, span);
  }
  if (shifts && (right < 0 || right > 63)) {
    return faulty(Fault::bad_shift, span);
  }
  const auto truth = [](bool holds) { return Operand{holds ? 1 : 0}; };
  switch (op) {
    case Operator::negate:
      return {-left};
    case Operator::complement:
      return {left > std::numeric_limits<std::int64_t>::max() ? kRepresentable.most - left : ~left};
    case Operator::logical_not:
      return truth(left == 0);
    case Operator::multiply:
      return multiply(left, right, span);
    case Operator::divide:
      return {left / right};
    case Operator::remainder:
      return {left % right};
    case Operator::add:
      return {left + right};
    case Operator::subtract:
      return {left - right};
    case Operator::shift_left:
      return multiply(left, Integer{1} << right, span);
    case Operator::shift_right:
      return {left >> right};
    case Operator::less:
      return truth(left < right);
    case Operator::less_equal:
      return truth(left <= right);
    case Operator::greater:
      return truth(left > right);
    case Operator::greater_equal:
      return truth(left >= right);
    case Operator::equal:
      return truth(left == right);
    case Operator::not_equal:
      return truth(left != right);
    case Operator::bit_and:
      return {left & right};
    case Operator::bit_xor:
      return {left ^ right};
    case Operator::bit_or:
      return {left | right};
    default:
      // The left side of `&&` or `||` did not decide.
      return truth(right != 0);
  }
}

Operand fold(const Term& term, std::span<const Operand> operands) {
  const Operand& left = operands.front();
  const Operand& right = operands.back();
  if (left.fault != Fault::none) {
    return left;
  }
  if (term.op == Operator::choose) {
    return operands[left.value != 0 ? 1 : 2];
  }
  if (term.op == (left.value == 0 ? Operator::logical_and : Operator::logical_or)) {
    return {left.value != 0 ? 1 : 0};
  }
  if (right.fault != Fault::none) {
    return right;
  }
  Operand result = compute(term.op, left.value, right.value, term.span);
  result.unsigned_bits = std::max(left.unsigned_bits, right.unsigned_bits);
  const bool flips_bits = term.op == Operator::complement || term.op == Operator::negate;
  if (flips_bits && result.unsigned_bits != 0 && result.value < 0) {
    result.value &= low_mask(left.value > low_mask(32) ? 64 : result.unsigned_bits);
  }
  return kRepresentable.holds(result.value) ? result : faulty(Fault::overflow, term.span);
}

class Evaluator {
 public:
  Evaluator(const syntax::Expression& expression, const MemberLookup* members, Scope scope,
            Context& context)
      : expression_(expression), members_(members), scope_(scope), context_(context) {}

  // Goes on after an unknown name, to report them all.
  std::optional<Operand> run() {
    for (const Term& term : expression_.terms) {
      if (term.kind == Term::Kind::apply) {
        apply(term);
      } else {
        push_operand(term);
      }
    }
    return is_sound_ && is_faultless(stack_.back()) ? std::optional(stack_.back()) : std::nullopt;
  }

  Formula take_formula() { return std::move(formula_); }

 private:
  // A constant holds one place in the formula, which is filled if it meets a member.
  void push(Operand operand, FormulaTerm term = {}) {
    operand.first_term = formula_.size();
    stack_.push_back(operand);
    formula_.push_back(term);
  }

  void push_constant(std::optional<Integer> value, const Term& term) {
    is_sound_ = is_sound_ && value;
    push({.value = value.value_or(1), .unsigned_bits = term.unsigned_bits, .span = term.span});
  }

  void push_operand(const Term& term) {
    if (term.kind == Term::Kind::number) {
      push_constant(term.value, term);
    } else if (term.kind == Term::Kind::name) {
      push_name(expression_.paths[term.value], term);
    } else {
      const bool is_size = term.kind == Term::Kind::size_of;
      push_constant(measure(expression_.types[term.value], is_size, scope_, context_), term);
    }
  }

  void push_name(const syntax::Path& path, const Term& term) {
    if (const auto member = members_ != nullptr ? members_->find(path) : std::nullopt) {
      is_sound_ = is_sound_ && *member != kNone;
      push({.span = term.span, .is_constant = false},
           {.kind = FormulaTerm::Kind::member, .value = *member});
      return;
    }
    const Symbols& symbols = context_.declarations.symbols;
    if (members_ != nullptr && path.size() == 1 && !symbols.is_lost(path[0].text) &&
        symbols.candidates(Space::values, path, scope_, context_.model).empty() &&
        symbols.candidates(Space::types, path, scope_, context_.model).empty()) {
      context_.report(term.span, diag::kUnknownMemberOrConstant, path[0].text)
          .suggest(members_->suggest(path[0].text));
      push_constant(std::nullopt, term);
      return;
    }
    const std::optional<Symbol> symbol = context_.require(Space::values, path, scope_);
    push_constant(symbol ? std::optional(context_.model.constants[symbol->id].value) : std::nullopt,
                  term);
    stack_.back().unsigned_bits = symbol ? context_.model.constants[symbol->id].unsigned_bits : 0;
  }

  void apply(const Term& term) {
    const auto count = static_cast<std::size_t>(info(term.op).operands);
    const std::span<Operand> operands = std::span(stack_).last(count);
    const std::size_t first_term = operands.front().first_term;
    Operand result{.span = term.span, .is_constant = false};
    if (std::ranges::all_of(operands, &Operand::is_constant)) {
      result = fold(term, operands);
      if (result.fault == Fault::none) {
        result.span = {term.span.file, std::min(term.span.begin, operands.front().span.begin),
                       operands.back().span.end};
      }
      formula_.resize(first_term + 1);
    } else {
      const Operator op = avoid_negative_constants(term.op, operands);
      // Such a step would refuse every allocation.
      if (is_sound_ && operands.back().is_constant && operands.back().fault == Fault::none) {
        is_sound_ = is_faultless(compute(op, 0, operands.back().value, term.span));
      }
      for (const Operand& operand : operands) {
        settle(operand);
      }
      formula_.push_back({.kind = FormulaTerm::Kind::apply, .op = op});
    }
    result.first_term = first_term;
    stack_.resize(stack_.size() - count);
    stack_.push_back(result);
  }

  // Lengths are computed in size_t, where `n + -1` and `n & ~7` still have a meaning.
  Operator avoid_negative_constants(Operator op, std::span<Operand> operands) {
    const auto is_negative = [](const Operand& one) { return one.is_constant && one.value < 0; };
    Operand& left = operands.front();
    Operand& right = operands.back();
    if (op == Operator::add && is_negative(left)) {
      formula_.erase(formula_.begin() + static_cast<std::ptrdiff_t>(left.first_term));
      std::swap(left, right);
      right.first_term = formula_.size();
      formula_.emplace_back();
    }
    if ((op == Operator::add || op == Operator::subtract) && is_negative(right)) {
      right.value = -right.value;
      return op == Operator::add ? Operator::subtract : Operator::add;
    }
    for (Operand& operand : operands) {
      if (op == Operator::bit_and && operand.is_constant) {
        operand.value &= context_.target.size_max();
      }
    }
    return op;
  }

  void settle(const Operand& operand) {
    if (!operand.is_constant || !is_sound_) {
      return;
    }
    is_sound_ = is_faultless(operand);
    if (is_sound_ && !Range{0, context_.target.size_max()}.holds(operand.value)) {
      context_.report(operand.span, diag::kOutOfRange, "a constant in a dynamic length", 0,
                      context_.target.size_max(), operand.value);
      is_sound_ = false;
    }
    formula_[operand.first_term].value = static_cast<std::uint64_t>(operand.value);
  }

  bool is_faultless(const Operand& operand) {
    if (operand.fault == Fault::overflow) {
      context_.report(operand.span, diag::kOverflow);
    } else if (operand.fault == Fault::division_by_zero) {
      context_.report(operand.span, diag::kDivisionByZero);
    } else if (operand.fault == Fault::bad_shift) {
      context_.report(operand.span, diag::kBadShift);
    }
    return operand.fault == Fault::none;
  }

  const syntax::Expression& expression_;
  const MemberLookup* members_;
  Scope scope_;
  Context& context_;
  std::vector<Operand> stack_;
  Formula formula_;
  bool is_sound_ = true;
};

std::optional<std::uint64_t> within(std::optional<Integer> value, Range range,
                                    std::string_view what, Span span, Context& context) {
  // An upper limit that only the target sets says nothing to someone who wrote too little.
  if (value && *value < range.least && range.most >= context.target.largest_object()) {
    context.report(span, diag::kTooSmall, what, range.least, *value);
    return std::nullopt;
  }
  if (value && !range.holds(*value)) {
    context.report(span, diag::kOutOfRange, what, range.least, range.most, *value);
    return std::nullopt;
  }
  return value ? std::optional(static_cast<std::uint64_t>(*value)) : std::nullopt;
}

// `a ? b : c ? d : …` nests without parentheses, and so would the C that is written for it.
bool nests_too_deeply(const Formula& formula) {
  std::vector<std::uint32_t> depths;
  for (const FormulaTerm& term : formula) {
    if (term.kind != FormulaTerm::Kind::apply) {
      depths.push_back(0);
      continue;
    }
    const OperatorInfo& about = info(term.op);
    const bool chains =
        about.operands == 2 && (term.op < Operator::less || term.op > Operator::not_equal);
    const auto operands = std::span(depths).last(static_cast<std::size_t>(about.operands));
    const std::uint32_t depth =
        std::max(operands.front() + (chains ? 0 : 1),
                 std::max(operands[operands.size() / 2], operands.back()) + 1);
    if (depth > limits::kNesting) {
      return true;
    }
    depths.resize(depths.size() - operands.size());
    depths.push_back(depth);
  }
  return false;
}

}  // namespace

std::optional<Integer> apply_operator(Operator op, Integer left, Integer right) {
  const Operand result = compute(op, left, right, {});
  const bool is_sound = result.fault == Fault::none && kRepresentable.holds(result.value);
  return is_sound ? std::optional(result.value) : std::nullopt;
}

std::optional<Integer> evaluate(const syntax::Expression& expression, Scope scope,
                                Context& context) {
  const std::optional<Operand> result = Evaluator(expression, nullptr, scope, context).run();
  return result ? std::optional(result->value) : std::nullopt;
}

void evaluate_into(Constant& constant, const syntax::Expression& expression, Scope scope,
                   Context& context) {
  const Operand result = Evaluator(expression, nullptr, scope, context).run().value_or(Operand{});
  constant.value = result.value;
  constant.unsigned_bits = result.unsigned_bits;
}

std::optional<Integer> evaluate_label(const syntax::Expression& label, Scope scope,
                                      Context& context) {
  const std::optional<Integer> value = evaluate(label, scope, context);
  if (!value || scope.preferred == kNone || label.lone_path() == nullptr) {
    return value;
  }
  const Model& model = context.model;
  const Constant& constant =
      model.constants[context.declarations.symbols
                          .candidates(Space::values, *label.lone_path(), scope, model)
                          .front()
                          .id];
  if (constant.enumeration != kNone && constant.enumeration != scope.preferred) {
    context.diagnostics.report(label.span, diag::kLabelOfOtherEnum, constant.name.text,
                               model.enumerations[constant.enumeration].name.text,
                               model.enumerations[scope.preferred].name.text);
  }
  return value;
}

std::optional<std::uint64_t> evaluate_within(const syntax::Expression& expression, Range range,
                                             std::string_view what, Scope scope, Context& context) {
  return within(evaluate(expression, scope, context), range, what, expression.span, context);
}

std::optional<Bytes> evaluate_alignment(const syntax::Expression& expression, Scope scope,
                                        Context& context) {
  const Range range{1, std::min(limits::kAlignment, context.target.largest_object())};
  const auto alignment = evaluate_within(expression, range, "an alignment", scope, context);
  if (alignment && !std::has_single_bit(*alignment)) {
    context.report(expression.span, diag::kAlignmentNotPowerOfTwo, *alignment);
    return std::nullopt;
  }
  return alignment;
}

std::optional<Formula> evaluate_formula(const syntax::Expression& expression, std::uint64_t least,
                                        const MemberLookup& members, Scope scope,
                                        Context& context) {
  Evaluator evaluator(expression, &members, scope, context);
  const std::optional<Operand> result = evaluator.run();
  if (!result) {
    return std::nullopt;
  }
  if (result->is_constant) {
    const Range range{least, context.target.largest_object()};
    const auto length = within(result->value, range, "a length", expression.span, context);
    return length ? std::optional(Formula{{.value = *length}}) : std::nullopt;
  }
  Formula formula = evaluator.take_formula();
  if (nests_too_deeply(formula)) {
    context.report(expression.span, diag::kNestedTooDeeply, limits::kNesting);
    return std::nullopt;
  }
  return formula;
}

}  // namespace sde::check
