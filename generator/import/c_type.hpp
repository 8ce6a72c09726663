#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/scalar.hpp"

// The types of C, as debug information tells them.
namespace sde::dwarf {

using CTypeId = std::uint32_t;
inline constexpr CTypeId kVoid = 0;

// A type with the arrays and pointers around it, as one declarator writes them.
struct Use {
  // Outermost first; 0 for a length that is zero or left open.
  std::vector<std::uint64_t> dimensions;
  // One for each pointer, outermost first: 'c' if what it points to is const, else '*'.
  std::string pointers;
  CTypeId core = kVoid;
  bool is_atomic = false;

  [[nodiscard]] bool holds_core() const { return pointers.empty(); }
};

struct CMember {
  std::string name;
  Use use;
  // Bits are counted in the member's byte order: from the most significant one if that is big.
  Bits offset = 0;
  std::optional<Bits> width;
  // 0 unless the source asked for an alignment.
  Bytes stated_alignment = 0;
};

struct Enumerator {
  std::string name;
  Integer value = 0;
};

struct CType {
  enum class Kind : std::uint8_t {
    // Void, a tag that is only declared, or a type whose size is known only at run time.
    incomplete,
    function,
    scalar,
    opaque,
    enumeration,
    structure,
    choice,
    // A typedef. It has one member, without a name.
    alias,
  };

  Kind kind = Kind::incomplete;
  // An anonymous struct, union or enum has the name of its first typedef.
  std::string name;
  bool name_is_tag = false;
  // Absent for what is incomplete, a function, or a typedef of either.
  std::optional<Bytes> size;
  // 0 unless the source asked for an alignment. An opaque always has one.
  Bytes stated_alignment = 0;
  // Of a scalar or an enum.
  Scalar scalar = Scalar::u8;
  // Plain char has the compiler's sign, which matters once it is a bit-field.
  bool char_has_sign = false;
  // Absent for the target's order.
  std::optional<Endian> endian;
  // By rising offset.
  std::vector<CMember> members;
  std::vector<Enumerator> enumerators;
  // What SDE cannot express about an opaque or a record, as the object of a sentence.
  std::string obstacle;

  [[nodiscard]] bool is_record() const { return kind == Kind::structure || kind == Kind::choice; }
  [[nodiscard]] const Use& aliased() const { return members.front().use; }
};

}  // namespace sde::dwarf
