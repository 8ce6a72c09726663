#pragma once

#include <optional>
#include <vector>

#include "check/declarations.hpp"
#include "check/symbols.hpp"
#include "diagnostics/diagnostics.hpp"
#include "layout/layout.hpp"
#include "model/model.hpp"

namespace sde::check {

// What is known so far. Entities are checked after those that they need, and one that needs a
// faulty one fails without a further error.
struct Context {
  Model& model;
  Layouts& layouts;
  const Declarations& declarations;
  const Target& target;
  Policy default_policy;
  Diagnostics& diagnostics;

  std::vector<bool> sound_types;
  std::vector<bool> sound_constants;
  std::vector<bool> sound_enumerations;
  // For each file, what its `include` lines must provide.
  std::vector<bool> names_inline_function;
  std::vector<bool> names_ctype;
  // The types through which `storage` comes to its integer.
  std::vector<TypeId> storage_types;
  // Whether the entity that is being checked has failed.
  bool failed = false;

  template <std::size_t kCount, typename... Arguments>
  Diagnostic& report(Span span, Message<Severity::error, kCount> message,
                     const Arguments&... arguments) {
    failed = true;
    return diagnostics.report(span, message, arguments...);
  }

  // Any symbol, checked or not: enough for a pointer.
  std::optional<Symbol> resolve(Space space, std::span<const Name> path, Scope scope);
  // A symbol that was checked and found sound.
  std::optional<Symbol> require(Space space, std::span<const Name> path, Scope scope);
};

// Reports a name that C could not call.
Function c_function(const Name& name, bool is_inline, Context& context);

}  // namespace sde::check
