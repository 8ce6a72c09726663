#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "check/symbols.hpp"
#include "diagnostics/diagnostics.hpp"
#include "model/model.hpp"
#include "syntax/tree.hpp"

namespace sde::check {

// Either may be missing: a helper has no typedef, and a typedef with members needs no `type`.
struct TypeSource {
  const syntax::NamedType* specification = nullptr;
  const syntax::NamedType* implementation = nullptr;

  [[nodiscard]] const syntax::NamedType& first() const {
    return specification != nullptr ? *specification : *implementation;
  }

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (const syntax::NamedType* part : {specification, implementation}) {
      if (part != nullptr) {
        visit(*part);
      }
    }
  }
};

struct ConstantSource {
  const syntax::Declaration* written = nullptr;
  // Null for an enumerator that counts on from the one before.
  const syntax::Expression* value = nullptr;
  ConstantId previous = kNone;
  bool is_broken = false;
};

struct ServiceSource {
  const syntax::Service* specification = nullptr;
  const syntax::Service* implementation = nullptr;
};

// Where each entity of the model was written, by the same index.
struct Declarations {
  std::vector<TypeSource> types;
  std::vector<ConstantSource> constants;
  std::vector<const syntax::Enumeration*> enumerations;
  std::vector<ServiceSource> services;
  Symbols symbols;
  // Some entity could not have its name, and so its C names would be reported again.
  bool has_rejected_names = false;
};

// Gives the model its modules and a named, empty entity for each declaration, and pairs
// specifications with their implementations. Nothing is declared if the files cannot be sorted
// into modules.
std::optional<Declarations> declare(const std::vector<syntax::File>& files, Model& model,
                                    Diagnostics& diagnostics);

// The same for specifications whose implementations are yet to be chosen.
std::optional<Declarations> declare_unimplemented(const std::vector<syntax::File>& files,
                                                  Model& model, Diagnostics& diagnostics);

// A typedef that is not abstract, and has no members and no base, says nothing of its
// representation.
bool needs_implementation(const syntax::NamedType& specification);

// It is malformed or lacks its implementation, which has been reported.
bool is_unusable(const TypeSource& source);

}  // namespace sde::check
