#pragma once

#include <optional>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "layout/layout.hpp"
#include "model/model.hpp"
#include "syntax/tree.hpp"

namespace sde::check {

struct StatedCost;

// Checks the files as one configuration. Each type is laid out as soon as it is checked, because
// a constant may ask for its size. The result refers to the files' text and comments. After errors
// it may still be there, with its sound parts only, so that their C names can be checked too.
// `costs` receives what the files' `cost` blocks come to.
std::optional<Program> check(const std::vector<syntax::File>& files, const Target& target,
                             Policy default_policy, Diagnostics& diagnostics,
                             std::vector<StatedCost>* costs = nullptr);

}  // namespace sde::check
