#pragma once

#include <vector>

#include "check/context.hpp"

namespace sde::check {

// Reads the configuration's `references` block, which decides the size of every `ref`.
void configure_references(const std::vector<syntax::File>& files, Context& context);

}  // namespace sde::check
