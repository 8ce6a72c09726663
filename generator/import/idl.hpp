#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/c_type.hpp"

// What is printed.
namespace sde::dwarf {

struct IdlName {
  std::string declared;
  // The argument of `@name`, if it needs one.
  std::string in_c;
  // It is not what C has here, so it gives way to any name that is.
  bool is_made_up = false;
};

// A member, or the whole of a type.
struct Field {
  enum class Form : std::uint8_t { leaf, structure, choice };

  Form form = Form::leaf;
  IdlName name;
  // A leaf's type, as it is written.
  std::string type;
  std::vector<Field> members;
  // The first is 0 for a flexible array.
  std::vector<std::uint64_t> dimensions;
  std::string length_function;
  std::optional<Bits> width;
  std::optional<Endian> endian;
  // The argument of `@align`, or 0.
  Bytes raised_alignment = 0;
  std::string comment;

  // What the C compiler did, which the above must reproduce. The offset counts from the parent.
  Bits offset = 0;
  Bytes element_size = 0;
  // What the source asked for this member, and for its own struct or union; or 0.
  Bytes stated_alignment = 0;
  Bytes stated_record_alignment = 0;
  // That of its type in C, where nothing is packed.
  Bytes usual_alignment = 1;

  // That of its type in SDE under `c`. For a struct or union, fitting finds it.
  Bytes alignment = 1;
  // The integer that a bit-field is cut from.
  Scalar unit = Scalar::u8;
  bool is_dynamic = false;

  [[nodiscard]] bool is_leaf() const { return form == Form::leaf; }
  [[nodiscard]] bool is_flexible() const { return !dimensions.empty() && dimensions.front() == 0; }
  [[nodiscard]] Bits size() const {
    Bits bits = element_size * 8;
    for (const std::uint64_t length : dimensions) {
      bits *= length;
    }
    return width.value_or(bits);
  }
};

struct Constant {
  IdlName name;
  Integer value = 0;
};

struct Declaration {
  enum class Kind : std::uint8_t {
    // `typedef T { ... }`
    record,
    // `typedef T = ...;`, where the body has one member.
    alias,
    enumeration,
    // The enumerators of an enum that has no name.
    constants,
  };

  Kind kind = Kind::record;
  IdlName name;
  // How C writes the name, if it had to change.
  std::string original_name;
  Field body;
  bool is_packed = false;
  Scalar underlying = Scalar::u32;
  std::vector<Constant> constants;
};

}  // namespace sde::dwarf
