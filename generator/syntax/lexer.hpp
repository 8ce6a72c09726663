#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

namespace sde::syntax {

struct Lexeme {
  // A token type of the grammar, or ANTLR's EOF.
  std::size_t type = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

// Runs the grammar's lexer over bytes, spaces and comments included.
class Lexer {
 public:
  explicit Lexer(std::string_view text);
  ~Lexer();

  Lexeme next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sde::syntax
