#pragma once

#include <optional>
#include <vector>

#include "check/declarations.hpp"
#include "diagnostics/diagnostics.hpp"
#include "model/model.hpp"

namespace sde::check {

// Every type, enum and constant, each after those that it needs. Reports cycles. Gives nothing if
// a type would pass a limit once `inline` and bases are expanded, so that none is expanded in vain.
std::optional<std::vector<Symbol>> order_by_need(const Model& model,
                                                 const Declarations& declarations,
                                                 Diagnostics& diagnostics);

// All that a value is computed from, directly or not.
struct Reliance {
  std::vector<TypeId> types;
  bool includes_references = false;
};

Reliance reliance_of(const syntax::Expression& expression, Scope scope, const Model& model,
                     const Declarations& declarations);
Reliance reliance_of(const syntax::Type& measured, Scope scope, const Model& model,
                     const Declarations& declarations);

}  // namespace sde::check
