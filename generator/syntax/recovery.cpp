#include "syntax/recovery.hpp"

#include "diagnostics/catalog.hpp"
#include "source/printable.hpp"

namespace sde::syntax {
namespace {

using antlr4::misc::IntervalSet;

std::string describe_expected(antlr4::Parser& parser) {
  const IntervalSet expected = parser.getExpectedTokens();
  const auto expects = [&](std::size_t type) { return expected.contains(type); };
  const std::size_t rule = parser.getContext()->getRuleIndex();
  if (rule == Grammar::RuleDeclaration && expects(Grammar::SERVICE)) {
    return "a declaration";
  }
  if (rule == Grammar::RuleBody && expects(Grammar::CLOSE_BRACE)) {
    return "a member or '}'";
  }
  if (rule == Grammar::RuleEnumeration && expects(Grammar::CLOSE_BRACE)) {
    return "',' or '}'";
  }
  if (rule == Grammar::RuleService && expects(Grammar::CLOSE_PAREN)) {
    return "',' or ')'";
  }
  if (expects(Grammar::CHARACTER)) {
    return "an expression";
  }
  if (rule == Grammar::RuleImplementation) {
    return "the name of an implementation";
  }
  if (expects(Grammar::STRING)) {
    return "a file name in quotes";
  }
  if (expects(Grammar::ID)) {
    return rule == Grammar::RuleType && expects(Grammar::STRUCT) && !expects(Grammar::ENUM)
               ? "a type"
               : "a name";
  }
  std::string choices;
  for (const ssize_t type : expected.toList()) {
    choices += choices.empty() ? "" : " or ";
    choices += parser.getVocabulary().getLiteralName(static_cast<std::size_t>(type));
  }
  return choices;
}

std::string describe_found(const Token& token) {
  if (token.type == kEndOfFile) {
    return "the end of the file";
  }
  // Only the ';' that stands in before a '}' has no text.
  return token.name.empty() ? "'}'" : fmt::format("'{}'", token.name.text.substr(0, 40));
}

// Many characters outside ASCII look like a space, or like nothing.
std::string describe_stray(std::string_view text) {
  const std::optional<Character> first = first_character(text);
  if (!first) {
    return fmt::format("byte {:#04x}", static_cast<unsigned char>(text.front()));
  }
  const bool is_plain = first->code > ' ' && first->code < 0x7F;
  return is_plain ? fmt::format("'{}'", text)
                  : fmt::format("character U+{:04X}", std::uint32_t{first->code});
}

Span just_after(const Token& token) {
  return {token.name.span.file, token.name.span.end, token.name.span.end};
}

}  // namespace

// A ';' left off the end of a line is supplied, so the declaration can still be checked.
antlr4::Token* Recovery::recoverInline(antlr4::Parser* parser) {
  const IntervalSet expected = parser->getExpectedTokens();
  const bool wants_semicolon =
      expected.size() == 1 && expected.contains(std::size_t{Grammar::SEMICOLON});
  const bool member_is_empty = parser->getContext()->start == &tokens_.peek();
  if (wants_semicolon && !member_is_empty &&
      tokens_.gap_before_next().find_first_of("\r\n") != std::string_view::npos &&
      tokens_.peek().type != Grammar::OPEN_BRACE && tokens_.peek().type != Grammar::STRAY) {
    report_unexpected(*parser);
    return &tokens_.peek();
  }
  throw antlr4::InputMismatchException(parser);
}

void Recovery::reportError(antlr4::Parser* parser, const antlr4::RecognitionException& /*error*/) {
  if (!std::exchange(unwinding_, true)) {
    report_unexpected(*parser);
  }
}

void Recovery::recover(antlr4::Parser* parser, std::exception_ptr error) {
  damaged_ = true;
  const antlr4::ParserRuleContext& rule = *parser->getContext();
  if (rule.getRuleIndex() == Grammar::RuleDeclaration) {
    abandon_declaration();
  } else if (rule.getRuleIndex() == Grammar::RuleMember && skip_member(token_of(rule.start))) {
    unwinding_ = false;
  } else {
    std::rethrow_exception(error);
  }
}

void Recovery::abandon_declaration() {
  unwinding_ = false;
  const int depth = tokens_.consumed_token(0).depth;
  while (!at_next_declaration()) {
    const std::size_t type = tokens_.peek().type;
    tokens_.consume();
    const bool ends = type == Grammar::SEMICOLON || type == Grammar::CLOSE_BRACE;
    if (ends && tokens_.peek().depth <= depth) {
      return;
    }
  }
}

bool Recovery::skip_member(const Token& first) {
  while (!at_next_declaration()) {
    const Token& token = tokens_.peek();
    tokens_.consume();
    if (token.type == Grammar::SEMICOLON && token.depth <= first.depth) {
      return true;
    }
  }
  return false;
}

// A declaration's keyword in the first column: the best sign of where to resume when braces do
// not match.
bool Recovery::at_next_declaration() {
  const Token& token = tokens_.peek();
  return token.type == kEndOfFile || (tokens_.consumed() > 0 && tokens_.starts_line(token) &&
                                      declaration_keyword(token.name.text) != Grammar::ID);
}

void Recovery::report_unexpected(antlr4::Parser& parser) {
  const Token& found = tokens_.peek();
  if (found.type == kEndOfFile && tokens_.ends_in_comment()) {
    return;
  }
  if (found.type == Grammar::STRAY) {
    if (found.name.text == "\"") {
      diagnostics_.report(found.name.span, diag::kUnclosedString);
    } else {
      diagnostics_.report(found.name.span, diag::kStrayCharacter, describe_stray(found.name.text));
    }
    return;
  }

  const antlr4::ParserRuleContext& rule = *parser.getContext();
  if (rule.getRuleIndex() == Grammar::RuleBody && rule.start != &found && at_next_declaration()) {
    diagnostics_
        .report(just_after(tokens_.previous()), diag::kExpectedBefore, "'}'", describe_found(found))
        .note(token_of(rule.start).name.span, diag::kToMatchBrace);
    return;
  }

  const std::string expected = describe_expected(parser);
  if (tokens_.consumed() == 0 || (expected != "';'" && found.type != kEndOfFile)) {
    const bool may_be_keyword = tokens_.consumed() == 0 && found.type == Grammar::ID;
    diagnostics_.report(found.name.span, diag::kExpected, expected, describe_found(found))
        .suggest(may_be_keyword ? closest_declaration_keyword(found.name.text) : "");
    return;
  }
  Diagnostic& error = diagnostics_.report(just_after(tokens_.previous()), diag::kExpectedBefore,
                                          expected, describe_found(found));
  if (rule.getRuleIndex() == Grammar::RuleMember && found.name.text == "*") {
    error.note(found.name.span, diag::kHowToWritePointer);
  } else if (rule.getRuleIndex() == Grammar::RuleMember && found.type == Grammar::COMMA) {
    error.note(found.name.span, diag::kOneMemberAtATime);
  }
}

bool Recovery::skip_c_declaration() {
  const Token& keyword = tokens_.peek(tokens_.peek().type == Grammar::TYPEDEF ? 1 : 0);
  const bool is_typedef_enum = keyword.type == Grammar::ENUM && &keyword != &tokens_.peek();
  if (keyword.type != Grammar::STRUCT && keyword.type != Grammar::UNION && !is_typedef_enum) {
    return false;
  }
  diagnostics_.report(keyword.name.span, diag::kDeclaredAsInC,
                      is_typedef_enum                  ? "enum name { A, B }"
                      : keyword.type == Grammar::UNION ? "typedef name { union { arms } }"
                                                       : "typedef name { members }");
  static_cast<void>(skip_member(tokens_.peek()));
  return true;
}

}  // namespace sde::syntax
