#pragma once

#include "emit/context.hpp"

// The declarations of a module other than its types.
namespace sde::emit {

void define_constants(const Module& module, Text& open, Text& hidden, Context& context);
void define_services(const Module& module, Text& out, Context& context);

// The functions between the generated accessors and those of the `references` block.
void define_reference_functions(Text& out, Context& context);

}  // namespace sde::emit
