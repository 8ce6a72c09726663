#pragma once

#include <optional>
#include <vector>

#include "layout/layout.hpp"

namespace sde::report {

// Each type's size if it, and all that it holds, were laid out as C does. Nothing for one that C
// cannot lay out: too large, or with pins that collide in declaration order.
std::vector<std::optional<Bytes>> sizes_under_c(const Program& program);

struct InlineAdvice {
  std::vector<NodeId> members;
  Bytes saving = 0;
};

// The embedded members that are worth dissolving in a compact type, and what that would save.
std::optional<InlineAdvice> advise_inlining(const Program& program, TypeId id);

}  // namespace sde::report
