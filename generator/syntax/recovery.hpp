#pragma once

#include <exception>
#include <utility>

#include "diagnostics/diagnostics.hpp"
#include "syntax/antlr.hpp"
#include "syntax/token_stream.hpp"

namespace sde::syntax {

// Words syntax errors in the language's own terms, and resumes at the next member or declaration.
class Recovery final : public antlr4::ANTLRErrorStrategy {
 public:
  Recovery(TokenStream& tokens, Diagnostics& diagnostics)
      : tokens_(tokens), diagnostics_(diagnostics) {}

  // Whether tokens were skipped since the last call, which leaves the parse tree with gaps.
  bool take_damage() { return std::exchange(damaged_, false); }

  // Reports and skips `struct …;` or `typedef struct …;`, if that is what comes next.
  bool skip_c_declaration();

  antlr4::Token* recoverInline(antlr4::Parser* parser) override;
  void reportError(antlr4::Parser* parser, const antlr4::RecognitionException& error) override;
  void recover(antlr4::Parser* parser, std::exception_ptr error) override;
  void reset(antlr4::Parser* /*parser*/) override {}
  void sync(antlr4::Parser* /*parser*/) override {}
  void reportMatch(antlr4::Parser* /*parser*/) override {}
  bool inErrorRecoveryMode(antlr4::Parser* /*parser*/) override { return unwinding_; }

 private:
  void report_unexpected(antlr4::Parser& parser);
  void abandon_declaration();
  [[nodiscard]] bool at_next_declaration();
  [[nodiscard]] bool skip_member(const Token& first);

  TokenStream& tokens_;
  Diagnostics& diagnostics_;
  // An error was reported, and the rules around it are being left.
  bool unwinding_ = false;
  bool damaged_ = false;
};

}  // namespace sde::syntax
