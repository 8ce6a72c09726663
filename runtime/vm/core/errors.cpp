#include "core/errors.hpp"

#include <charconv>

namespace vm {
namespace {

constexpr const char* kErrorClasses[] = {
#define VM_TRAP_ERROR(name, error) error,
    VM_TRAPS(VM_TRAP_ERROR)
#undef VM_TRAP_ERROR
        ""};

void append(Error& error, Text text, bool dotted = false) {
  for (const char byte : text) {
    if (error.length + 1U < sizeof error.text) {
      error.text[error.length++] = dotted && byte == '/' ? '.' : byte;
    }
  }
}

void append_member(Error& error, Class owner, Symbol name) {
  append(error, owner.name().text(), true);
  append(error, ".");
  append(error, name.text());
}

void append_piece(Error& error, const Piece& piece) {
  switch (piece.kind) {
    case Piece::Kind::text:
      append(error, {piece.text, piece.number});
      break;
    case Piece::Kind::number: {
      char digits[10];
      const char* end = std::to_chars(digits, digits + sizeof digits, piece.number).ptr;
      append(error, Text(digits, end));
      break;
    }
    case Piece::Kind::symbol:
      append(error, Symbol{piece.number}.text());
      break;
    case Piece::Kind::type:
      append(error, Class{piece.number}.name().text(), true);
      break;
    case Piece::Kind::field:
      append_member(error, Field{piece.number}.owner(), Field{piece.number}.name());
      break;
    case Piece::Kind::method:
      append_member(error, Method{piece.number}.owner(), Method{piece.number}.name());
      append(error, Method{piece.number}.descriptor().text());
      break;
  }
}

}  // namespace

Failure fail(Trap trap, const char* message, std::initializer_list<Piece> pieces) {
  if (has_failed()) {
    return {};
  }
  Error& error = machine().error;
  error.trap = trap;
  error.length = 0;
  if (const Text name = kErrorClasses[static_cast<usize>(trap)]; !name.empty()) {
    append(error, "java.lang.");
    append(error, name);
    append(error, ": ");
  }
  error.start = error.length;
  const Piece* piece = pieces.begin();
  for (const char& byte : Text(message)) {
    if (byte == '%' && piece != pieces.end()) {
      append_piece(error, *piece++);
    } else {
      append(error, Text(&byte, 1));
    }
  }
  error.text[error.length] = '\0';
  return {};
}

Thrown take_error() {
  const Error& error = machine().error;
  Thrown thrown = {error.trap, {}};
  if (error.trap != Trap::outOfRecords) {
    thrown.message = intern(after({error.text, error.length}, error.start));
    thrown.trap = thrown.message ? error.trap : Trap::outOfRecords;
  }
  clear_error();
  return thrown;
}

}  // namespace vm
