#pragma once

#include "check/context.hpp"

namespace sde::check {

// Reads `abstract` and the base, which the tree of nodes starts from.
void resolve_base(TypeId id, Context& context);

// Reads `case`, once the type's own tag is known, and enters the type in its base's family.
void join_family(TypeId id, Context& context);

}  // namespace sde::check
