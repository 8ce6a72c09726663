#include "emit/formulas.hpp"

#include "emit/sort_unique.hpp"
#include "emit/spelling.hpp"

namespace sde::emit {
namespace {

// Longer expressions are cut into statements, which no compiler has to nest.
constexpr std::size_t kLongestExpression = 200;

std::vector<NodeId> members_of(const Formula& formula) {
  std::vector<NodeId> members;
  for (const FormulaTerm& term : formula) {
    if (term.kind == FormulaTerm::Kind::member) {
      members.push_back(static_cast<NodeId>(term.value));
    }
  }
  sort_unique(members);
  return members;
}

// A mask such as ~7 is held as an unsigned number, and is negative again as a count.
std::string constant(const FormulaTerm& term, Arithmetic arithmetic) {
  return arithmetic == Arithmetic::size
             ? fmt::format("sde_exact({}U)", term.value)
             : fmt::format("sde_count_from_signed({})",
                           literal(static_cast<std::int64_t>(term.value)));
}

}  // namespace

void define_formula(Text& out, Arithmetic arithmetic, const std::string& name,
                    const Formula& formula, const Frame& frame) {
  if (formula.size() < 2) {
    return;
  }
  const std::string_view type = arithmetic == Arithmetic::size ? "sde_size" : "sde_count";
  const std::string_view prefix = arithmetic == Arithmetic::size ? "sde" : "sde_count";
  LocalNames locals(frame.context.names);
  std::map<std::uint64_t, std::string> variables;
  std::vector<std::string> parameters;
  for (const NodeId member : members_of(formula)) {
    variables[member] = locals.take(frame.type.nodes[member].name.text);
    parameters.push_back(declare(type, variables[member]));
  }
  out.open("SDE_ALWAYS_INLINE {} {}({})", type, name, join(parameters));
  std::vector<std::string> stack;
  std::size_t steps = 0;
  for (const FormulaTerm& term : formula) {
    if (term.kind != FormulaTerm::Kind::apply) {
      stack.push_back(term.kind == FormulaTerm::Kind::member ? variables[term.value]
                                                             : constant(term, arithmetic));
      continue;
    }
    const auto first = stack.end() - info(term.op).operands;
    std::string call =
        fmt::format("{}_{}({})", prefix, info(term.op).word, fmt::join(first, stack.end(), ", "));
    stack.erase(first, stack.end());
    if (call.size() > kLongestExpression) {
      out.line("const {} sde_step{} = {};", type, ++steps, call);
      call = fmt::format("sde_step{}", steps);
    }
    stack.push_back(std::move(call));
  }
  out.line("return {};", stack.back());
  out.close();
}

std::string call_formula(Arithmetic arithmetic, const std::string& name, const Formula& formula,
                         const std::function<std::string(NodeId)>& member) {
  std::vector<std::string> arguments;
  for (const NodeId node : members_of(formula)) {
    arguments.push_back(member(node));
  }
  if (formula.size() == 1) {
    return arguments.empty() ? constant(formula.front(), arithmetic) : arguments.front();
  }
  return fmt::format("{}({})", name, join(arguments));
}

void define_call(Text& out, const std::string& name, const Function& function, const Frame& frame) {
  const std::string pointer = fmt::format("const {}_t *", frame.type.c_name);
  declare_function(out, function, "size_t", pointer, frame.context);
  out.open("SDE_INLINE size_t {}(const void *sde_self)", name);
  out.line("return {}(({})sde_self);", function.name.text, pointer);
  out.close();
}

}  // namespace sde::emit
