#pragma once

#include <vector>

#include "model/model.hpp"

namespace sde::emit {

// Modules that need each other share one header. Most are alone.
struct Unit {
  // Sorted.
  std::vector<ModuleId> modules;
  // The other modules whose headers its own includes, in that order.
  std::vector<ModuleId> needs;
  // Each after its base and what it embeds.
  std::vector<TypeId> types;
};

// Which header each declaration goes to, and in which form.
struct Plan {
  // A helper is defined in the public header if a public type needs it. Its accessors never are.
  std::vector<bool> exposed_types;
  std::vector<bool> exposed_enumerations;
  // C knows no object of the type, or of a subtype, as a complete struct. Only then may the
  // compiler be told that each member has a type of its own: GCC would take a variable of the
  // struct's type to hold none of those.
  std::vector<bool> always_dynamic;
  std::vector<Unit> units;
  // For each module, the others that only its private header includes.
  std::vector<std::vector<ModuleId>> private_needs;
  bool has_references = false;
};

Plan make_plan(const Model& model);

}  // namespace sde::emit
