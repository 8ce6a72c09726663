// The verifier's types, and which can stand for which (JVMS 4.10.1.2).
#pragma once

#include "core/records.hpp"

namespace vm {

// A class or an array is the offset of its name's symbol, which is a multiple of 4. A `new` that is
// not yet initialised is its position times 4, plus 2. Zeroed memory holds `top`.
enum class Type : u32 {
  top = 0,
  integer = 1,
  single = 5,
  wide_integer = 9,
  wide_real = 13,
  // The second slot of a long or a double.
  upper = 17,
  null = 21,
  unready_this = 25,
};

inline bool is_named(Type type) {
  return type != Type::top && static_cast<u32>(type) % 4 == 0;
}

inline bool is_unready_new(Type type) {
  return static_cast<u32>(type) % 4 == 2;
}

inline bool holds_reference(Type type) {
  return is_named(type) || is_unready_new(type) || type == Type::null || type == Type::unready_this;
}

inline bool is_wide(Type type) {
  return type == Type::wide_integer || type == Type::wide_real;
}

inline Type unready_new(u32 position) {
  return static_cast<Type>(4 * position + 2);
}

inline u32 position_of(Type unready) {
  return static_cast<u32>(unready) / 4;
}

inline Text name_of(Type named) {
  return Symbol{static_cast<u32>(named)}.text();
}

inline Type named_type(Symbol name) {
  return static_cast<Type>(name.offset);
}

// These give `top` if there is no room for a symbol.
Type named_type(Text name);
Type described_type(Text descriptor);
Type primitive_type(char letter);

// The name of an array of the class with that name.
Symbol array_name(Text element);

// It may load classes. If that fails it gives false, and the error is set.
bool is_assignable(Type from, Type to);

Text describe(Type type);

}  // namespace vm
