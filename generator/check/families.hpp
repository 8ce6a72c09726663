#pragma once

#include "check/context.hpp"

namespace sde::check {

// Reads `abstract` and the base, which the tree of nodes starts from.
void resolve_base(TypeId id, Context& context);

// Reads `case`, once the type's own tag is known, and enters the type in its base's family.
void join_family(TypeId id, Context& context);

// What a type is also depends on its subtypes and on the types that embed it: which members are
// shape members, and so what its allocator takes, and whether its bytes are shared with others.
void settle_relations(Context& context);

}  // namespace sde::check
