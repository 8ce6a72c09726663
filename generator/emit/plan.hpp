#pragma once

#include <vector>

#include "model/model.hpp"

namespace sde::emit {

// Modules that need each other share one header. Most are alone.
struct Unit {
  // Sorted.
  std::vector<ModuleId> modules;
  // The other modules whose headers its own includes.
  std::vector<ModuleId> needs;
  // Each after its base and what it embeds.
  std::vector<TypeId> types;
};

// Which header each declaration goes to, and in which form.
struct Plan {
  // A helper is defined in the public header if a public type needs it. Its accessors never are.
  std::vector<bool> exposed_types;
  std::vector<bool> exposed_enumerations;
  // An ordinary C struct, with every member reached by name. Any other struct may alias anything.
  std::vector<bool> direct_types;
  std::vector<Unit> units;
  // For each module, the others that only its private header includes.
  std::vector<std::vector<ModuleId>> private_needs;
  bool has_references = false;
};

Plan make_plan(const Model& model);

}  // namespace sde::emit
