#pragma once

#include <optional>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "layout/layout.hpp"
#include "model/model.hpp"
#include "syntax/tree.hpp"

namespace sde::check {

// Checks the files as one configuration. Each type is laid out as soon as it is checked, because
// a constant may ask for its size. The result refers to the files' text and comments, and is there
// only if no error at all has been reported.
std::optional<Program> check(const std::vector<syntax::File>& files, const Target& target,
                             Policy default_policy, Diagnostics& diagnostics);

}  // namespace sde::check
