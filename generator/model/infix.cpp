#include "model/infix.hpp"

#include <fmt/core.h>

#include <vector>

namespace sde {
namespace {

constexpr int kTightest = 12;

struct Text {
  std::string text;
  int precedence = kTightest;
  // An int that is 0 or 1.
  bool is_truth = false;
};

bool gives_truth(Operator op) {
  return op == Operator::logical_not || op == Operator::logical_and || op == Operator::logical_or ||
         (op >= Operator::less && op <= Operator::not_equal);
}

class Writer {
 public:
  explicit Writer(std::string_view truth_cast) : truth_cast_(truth_cast) {}

  void push(std::string operand) { stack_.push_back({std::move(operand)}); }

  void apply(Operator op) {
    const OperatorInfo& about = info(op);
    Text result{.precedence = about.precedence, .is_truth = gives_truth(op)};
    if (about.operands == 1) {
      const std::string operand =
          op == Operator::logical_not ? fmt::format("({})", condition()) : value(kTightest);
      result.text = fmt::format("{}{}", about.spelling, operand);
    } else if (about.operands == 3) {
      const std::string otherwise = value(info(Operator::add).precedence);
      const std::string then = value(info(Operator::add).precedence);
      result.text = fmt::format("{} ? {} : {}", condition(), then, otherwise);
    } else if (op == Operator::logical_and || op == Operator::logical_or) {
      const std::string right = condition();
      result.text = chains(op) ? pop().text : condition();
      result.text += fmt::format(" {} {}", about.spelling, right);
    } else {
      // Compilers warn when operators other than the arithmetic ones mix without parentheses.
      const int least = std::max(about.precedence + 1, info(Operator::multiply).precedence);
      const std::string right = value(least);
      result.text = chains(op) ? pop().text : value(least);
      result.text += fmt::format(" {} {}", about.spelling, right);
    }
    stack_.push_back(std::move(result));
  }

  // The top of the stack as a number, in parentheses if it binds less tightly than asked.
  std::string value(int least) {
    Text top = pop();
    if (top.is_truth && !truth_cast_.empty()) {
      return fmt::format("{}({})", truth_cast_, top.text);
    }
    return top.precedence < least ? fmt::format("({})", top.text) : std::move(top.text);
  }

 private:
  Text pop() {
    Text top = std::move(stack_.back());
    stack_.pop_back();
    return top;
  }

  // A long chain is extended in place, without parentheses.
  [[nodiscard]] bool chains(Operator op) const {
    const bool compares = op >= Operator::less && op <= Operator::not_equal;
    return stack_.back().precedence == info(op).precedence && !compares;
  }

  std::string condition() {
    if (!stack_.back().is_truth) {
      return fmt::format("{} != 0", value(kTightest));
    }
    const Text top = pop();
    const bool is_loose = top.precedence <= info(Operator::logical_and).precedence;
    return is_loose ? fmt::format("({})", top.text) : top.text;
  }

  std::string_view truth_cast_;
  std::vector<Text> stack_;
};

}  // namespace

std::string to_infix(const Formula& formula,
                     const std::function<std::string(const FormulaTerm&)>& operand,
                     std::string_view truth_cast, bool enclosed) {
  Writer writer(truth_cast);
  for (const FormulaTerm& term : formula) {
    if (term.kind == FormulaTerm::Kind::apply) {
      writer.apply(term.op);
    } else {
      writer.push(operand(term));
    }
  }
  return writer.value(enclosed ? kTightest : 0);
}

}  // namespace sde
