#pragma once

#include "diagnostics/diagnostics.hpp"
#include "syntax/antlr.hpp"
#include "syntax/token_stream.hpp"
#include "syntax/tree.hpp"

namespace sde::syntax {

// Adds a declaration that was parsed whole to the file.
void add_declaration(File& file, const Grammar::DeclarationContext& parsed, TokenStream& tokens,
                     Diagnostics& diagnostics);

Expression build_expression(const Grammar::ExpressionContext& parsed, TokenStream& tokens,
                            Diagnostics& diagnostics);

// Records the names that a declaration with a syntax error may have declared.
void add_broken_declaration(File& file, const TokenStream& tokens);

}  // namespace sde::syntax
