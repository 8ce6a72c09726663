// Failures of loading and linking. The first is kept until it is thrown or cleared.
#pragma once

#include <initializer_list>

#include "core/records.hpp"

namespace vm {

// What takes the place of a % in a message. Classes and members are named as in Java's messages.
struct Piece {
  enum class Kind : u8 { text, number, symbol, type, field, method };

  Piece(Text value)
      : kind(Kind::text), number(static_cast<u32>(value.size())), text(value.data()) {}
  Piece(const char* value) : Piece(Text(value)) {}
  Piece(u32 value) : kind(Kind::number), number(value) {}
  Piece(Symbol value) : kind(Kind::symbol), number(value.offset) {}
  Piece(Class value) : kind(Kind::type), number(value.offset) {}
  Piece(Field value) : kind(Kind::field), number(value.offset) {}
  Piece(Method value) : kind(Kind::method), number(value.offset) {}

  Kind kind;
  u32 number;
  const char* text = nullptr;
};

// Becomes false, NULL or none, as the function that failed needs.
struct Failure {
  template <typename Result>
  operator Result() const {
    return Result{};
  }
};

Failure fail(Trap trap, const char* message, std::initializer_list<Piece> pieces = {});

inline bool has_failed() {
  return machine().error.trap != Trap::none;
}

inline void clear_error() {
  machine().error.trap = Trap::none;
}

struct Thrown {
  Trap trap;
  Symbol message;
};

// Clears the error. If there is no room to keep its message, that becomes the error.
Thrown take_error();

}  // namespace vm
