#pragma once

#include <optional>
#include <vector>

#include "layout/layout.hpp"

namespace sde::report {

struct Bulk {
  // For a dynamic type the fixed part's: up to the first dynamic member, or under `c` what `sizeof`
  // gives for a struct with a flexible array.
  Bytes size = 0;
  // What to compare. For a dynamic type, the most that is not the dynamic members themselves.
  Bytes cost = 0;
};

Bulk bulk_of(const Type& type, const TypeLayout& layout, Policy policy);

// Each type if it, and all that it holds, were laid out as C does.
struct UnderC {
  Layouts layouts;
  // Nothing for a type that C cannot lay out: too large, or with pins that collide in declaration
  // order. It keeps its own layout.
  std::vector<std::optional<Bulk>> bulks;
};

UnderC lay_out_as_c(const Program& program);

struct InlineAdvice {
  std::vector<NodeId> members;
  Bytes saving = 0;
};

// The embedded members that are worth dissolving in a compact type, and what that would save.
std::optional<InlineAdvice> advise_inlining(const Program& program, TypeId id);

}  // namespace sde::report
