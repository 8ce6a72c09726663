#pragma once

#include "check/context.hpp"

namespace sde::check {

// What a type is also depends on its subtypes and on the types that embed it: which members are
// shape members, and so what its allocator takes, and whether its bytes are shared with others.
void settle_relations(Context& context);

}  // namespace sde::check
