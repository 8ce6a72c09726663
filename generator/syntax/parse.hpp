#pragma once

#include "diagnostics/diagnostics.hpp"
#include "source/sources.hpp"
#include "syntax/tree.hpp"

namespace sde::syntax {

// Gives every declaration that could be read, and reports the rest.
File parse(FileId id, std::string_view text, Diagnostics& diagnostics);

// A text that is one expression, in which `max(name)` may stand too. Nothing after an error.
std::optional<Expression> parse_expression(FileId id, std::string_view text,
                                           Diagnostics& diagnostics);

}  // namespace sde::syntax
