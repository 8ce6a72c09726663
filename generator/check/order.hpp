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

}  // namespace sde::check
