#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "model/model.hpp"
#include "syntax/tree.hpp"

namespace sde::check {

struct Symbol {
  enum class Kind : std::uint8_t { type, enumeration, constant, service };
  Kind kind = Kind::type;
  std::uint32_t id = kNone;
};

// Types and enums share one space of names, and so do constants and enumerators.
enum class Space : std::uint8_t { types, values, services };

// Where a name is used.
struct Scope {
  ModuleId module = 0;
  // In an .imp.
  bool sees_private = false;
  // Its enumerators win over other values of their names.
  EnumId preferred = kNone;
};

const Entity& entity_of(const Model& model, Symbol symbol);

class Symbols {
 public:
  void add_module(std::string_view name, ModuleId id) { modules_.emplace(name, id); }
  [[nodiscard]] std::optional<ModuleId> find_module(std::string_view name) const;

  void add(Space space, const Entity& entity, Symbol symbol);
  // A declaration with a syntax error may have declared it, so its uses draw no further errors.
  void add_lost(std::string_view name) { lost_.insert(name); }
  [[nodiscard]] bool is_lost(std::string_view name) const { return lost_.contains(name); }

  [[nodiscard]] std::span<const Symbol> in_module(Space space, ModuleId module,
                                                  std::string_view name) const;
  [[nodiscard]] std::span<const Symbol> anywhere(Space space, std::string_view name) const;

  // What the path may mean: one symbol unless it is unknown or ambiguous.
  [[nodiscard]] std::vector<Symbol> candidates(Space space, std::span<const Name> path, Scope scope,
                                               const Model& model) const;
  // The same, reporting why if there is not just one.
  std::optional<Symbol> resolve(Space space, std::span<const Name> path, Scope scope,
                                const Model& model, Diagnostics& diagnostics) const;
  // The closest name that the scope can see.
  [[nodiscard]] std::string_view suggest(Space space, std::string_view name, Scope scope,
                                         const Model& model) const;

 private:
  struct Key {
    Space space;
    // kNone for every module.
    ModuleId module;
    std::string_view name;

    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      return std::hash<std::string_view>{}(key.name) + std::size_t{key.module} * 31;
    }
  };

  [[nodiscard]] std::vector<Symbol> visible(std::span<const Symbol> symbols, Scope scope,
                                            const Model& model) const;
  [[nodiscard]] std::vector<Symbol> enumerators(std::span<const Name> path, Scope scope,
                                                const Model& model) const;
  void report_unknown(Space space, std::span<const Name> path, Scope scope, const Model& model,
                      Diagnostics& diagnostics) const;

  std::unordered_map<std::string_view, ModuleId> modules_;
  std::unordered_map<Key, std::vector<Symbol>, KeyHash> symbols_;
  std::unordered_set<std::string_view> lost_;
  mutable std::size_t searches_ = 0;
};

// A type's name with its module, if that is written.
std::vector<Name> path_of(const syntax::Type& named);

}  // namespace sde::check
