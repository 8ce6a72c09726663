#pragma once

// ANTLR's headers undefine EOF, which standard headers that follow them may need.
#include <cstdio>
#pragma push_macro("EOF")
#include <SdeLexer.h>
#include <SdeParser.h>

namespace sde::syntax {

using Grammar = sde_grammar::SdeParser;
inline constexpr std::size_t kEndOfFile = antlr4::Token::EOF;

}  // namespace sde::syntax

#pragma pop_macro("EOF")
