#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "check/context.hpp"

namespace sde::check {

// One operator that evaluates all its operands, so not `?:`, `&&` or `||`. Nothing on a fault.
std::optional<Integer> apply_operator(Operator op, Integer left, Integer right);

// Each of these gives nothing after a failure, which is then recorded in the context.

// Arithmetic is exact: a result outside the range of i64 and u64 together is an error.
std::optional<Integer> evaluate(const syntax::Expression& expression, Scope scope,
                                Context& context);

void evaluate_into(Constant& constant, const syntax::Expression& expression, Scope scope,
                   Context& context);

// A `case`, whose tag is of the scope's preferred enum, if there is one.
std::optional<Integer> evaluate_label(const syntax::Expression& label, Scope scope,
                                      Context& context);

// `what` names the quantity in the error, with its article.
std::optional<std::uint64_t> evaluate_within(const syntax::Expression& expression, Range range,
                                             std::string_view what, Scope scope, Context& context);

std::optional<Bytes> evaluate_alignment(const syntax::Expression& expression, Scope scope,
                                        Context& context);

// The members that an expression may read.
struct MemberLookup {
  // Nothing if the path names no member, and kNone if it names one that cannot be read.
  std::function<std::optional<NodeId>(const syntax::Path&)> find;
  std::function<std::string_view(std::string_view)> suggest;
};

// With constants folded, so one that reads no member is one term. That is at least `least`.
std::optional<Formula> evaluate_formula(const syntax::Expression& expression, std::uint64_t least,
                                        const MemberLookup& members, Scope scope, Context& context);

}  // namespace sde::check
