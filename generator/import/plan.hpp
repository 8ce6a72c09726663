#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "import/type_table.hpp"

namespace sde::dwarf {

// How one type of C appears in the .idl.
struct Role {
  enum class Kind : std::uint8_t {
    // Nothing printed holds it, and it was not asked for.
    absent,
    // Written out wherever it is used.
    in_place,
    // A typedef that adds nothing, such as `typedef struct point point;`.
    transparent,
    declared,
  };

  Kind kind = Kind::absent;
  // Of a declared type. No other has it.
  std::string name;
  // The scalar that a typedef such as `uint32_t` stands for wherever it is used.
  std::optional<Scalar> built_in;
};

// Indexed by type.
using Plan = std::vector<Role>;

// Takes the wanted types and all that they hold, or every type if none is wanted.
std::optional<Plan> make_plan(const TypeTable& table, std::span<const std::string> wanted,
                              Diagnostics& diagnostics);

// As C writes it: `struct point`, `size_t`.
std::string c_spelling(const CType& type);

}  // namespace sde::dwarf
