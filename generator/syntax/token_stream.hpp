#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "source/sources.hpp"
#include "syntax/antlr.hpp"
#include "syntax/lexer.hpp"
#include "syntax/tree.hpp"

namespace sde::syntax {

struct Token final : antlr4::Token {
  std::size_t type = 0;
  Name name;
  std::size_t index = 0;
  // How many braces are open before it.
  int depth = 0;

  [[nodiscard]] std::string getText() const override { return std::string(name.text); }
  [[nodiscard]] std::size_t getType() const override { return type; }
  [[nodiscard]] std::size_t getLine() const override { return 0; }
  [[nodiscard]] std::size_t getCharPositionInLine() const override { return 0; }
  [[nodiscard]] std::size_t getChannel() const override { return DEFAULT_CHANNEL; }
  [[nodiscard]] std::size_t getTokenIndex() const override { return index; }
  [[nodiscard]] std::size_t getStartIndex() const override { return name.span.begin; }
  [[nodiscard]] std::size_t getStopIndex() const override { return name.span.end - 1; }
  [[nodiscard]] antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  [[nodiscard]] antlr4::CharStream* getInputStream() const override { return nullptr; }
  [[nodiscard]] std::string toString() const override { return getText(); }
};

inline const Token& token_of(const antlr4::Token* token) {
  return *static_cast<const Token*>(token);
}

// The keyword that the word is at the start of a declaration, or else ID.
std::size_t declaration_keyword(std::string_view word);
std::string_view closest_declaration_keyword(std::string_view word);

// Feeds the parser, and holds the tokens of one declaration at a time.
class TokenStream final : public antlr4::TokenStream {
 public:
  TokenStream(FileId file, std::string_view text, Diagnostics& diagnostics);

  // Frees what was consumed, and reads the next words as a declaration's keywords.
  void start_declaration();
  Token& peek(std::size_t ahead = 0);
  [[nodiscard]] const Token& previous() const { return tokens_[position_ - 1]; }
  // How many tokens of this declaration were consumed.
  [[nodiscard]] std::size_t consumed() const { return position_; }
  [[nodiscard]] const Token& consumed_token(std::size_t index) const { return tokens_[index]; }
  // The text that lies before the token and after the one before it.
  [[nodiscard]] std::string_view gap_before_next();
  [[nodiscard]] bool starts_line(const Token& token) const;
  // A comment that is never closed, and was reported, swallowed the rest of the file.
  [[nodiscard]] bool ends_in_comment() const { return ends_in_comment_; }
  // The members that the whole declaration writes out, counted from its text as far as the limit.
  [[nodiscard]] std::size_t count_members() const;
  // Hands over the `///` lines that belong to tokens in the span, and that no one took before.
  DocLines take_doc(Span span);

  void consume() override;
  std::size_t LA(ssize_t ahead) override;
  antlr4::Token* LT(ssize_t ahead) override;
  std::size_t index() override { return position_; }
  void seek(std::size_t index) override;
  ssize_t mark() override { return -1; }
  void release(ssize_t /*marker*/) override {}
  std::size_t size() override { return tokens_.size(); }
  [[nodiscard]] antlr4::Token* get(std::size_t index) const override { return &tokens_[index]; }
  // ANTLR asks for these only to word its own messages, which are never shown.
  [[nodiscard]] antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  [[nodiscard]] std::string getSourceName() const override { return {}; }
  std::string getText() override { return {}; }
  std::string getText(const antlr4::misc::Interval& /*range*/) override { return {}; }
  std::string getText(antlr4::RuleContext* /*rule*/) override { return {}; }
  std::string getText(antlr4::Token* /*first*/, antlr4::Token* /*last*/) override { return {}; }

 private:
  struct DocLine {
    std::string_view text;
    // Where the token that it describes begins.
    std::uint32_t anchor = 0;
    bool taken = false;
  };

  void read_token();
  void keep_doc(Lexeme comment);
  void append(Lexeme lexeme);

  FileId file_;
  std::string_view text_;
  Diagnostics& diagnostics_;
  Lexer lexer_;
  mutable std::deque<Token> tokens_;
  std::size_t position_ = 0;
  Token* current_ = nullptr;
  int depth_ = 0;
  bool ends_in_comment_ = false;
  // In the order of their anchors.
  std::vector<DocLine> docs_;
  // The last of them wait for the next token.
  std::size_t unanchored_docs_ = 0;
  // The last token that is no separator: a comment later on its line describes it.
  std::uint32_t trailing_anchor_ = 0;
};

}  // namespace sde::syntax
