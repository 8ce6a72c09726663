#pragma once

#include <optional>
#include <vector>

#include "import/c_type.hpp"
#include "import/die.hpp"
#include "layout/target.hpp"

namespace sde::dwarf {

// What one entry says of a type, before the types that it refers to are known.
struct Description {
  CType type;
  // For each member, the entry of its core; nothing for void.
  std::vector<std::optional<Die>> cores;
};

// A struct, a union, a class or an enum.
bool has_tag(const Die& die);

// The type of a typedef or a member, without `const` and the like.
std::optional<Die> unqualified_type_of(const Die& die);

Description describe(const Die& die, const Target& target);

}  // namespace sde::dwarf
