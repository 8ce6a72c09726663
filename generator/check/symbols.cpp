#include "check/symbols.hpp"

#include <algorithm>
#include <array>

#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"

namespace sde::check {
namespace {

constexpr std::size_t kMostNotes = 8;
// Each search for a close name reads all names.
constexpr std::size_t kMostSearches = 200;

// What someone who thinks in C would write.
std::string_view scalar_for_c_name(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kOthers = {{
      {"int", "i32"},
      {"unsigned", "u32"},
      {"short", "i16"},
      {"long", "i64"},
      {"uintptr_t", "usize"},
      {"intptr_t", "isize"},
  }};
  for (const auto& [c_name, scalar] : kOthers) {
    if (c_name == name) {
      return scalar;
    }
  }
  const auto* found = std::ranges::find(kScalars, name, &ScalarInfo::c_name);
  return found == kScalars.end() ? "" : found->name;
}

}  // namespace

const Entity& entity_of(const Model& model, Symbol symbol) {
  switch (symbol.kind) {
    case Symbol::Kind::type:
      return model.types[symbol.id];
    case Symbol::Kind::enumeration:
      return model.enumerations[symbol.id];
    case Symbol::Kind::constant:
      return model.constants[symbol.id];
    default:
      return model.services[symbol.id];
  }
}

std::vector<Name> path_of(const syntax::Type& named) {
  if (named.parts) {
    return {named.parts->module, named.name};
  }
  return {named.name};
}

std::optional<ModuleId> Symbols::find_module(std::string_view name) const {
  const auto found = modules_.find(name);
  return found == modules_.end() ? std::nullopt : std::optional(found->second);
}

void Symbols::add(Space space, const Entity& entity, Symbol symbol) {
  symbols_[{space, entity.module, entity.name.text}].push_back(symbol);
  if (!entity.is_private) {
    symbols_[{space, kNone, entity.name.text}].push_back(symbol);
  }
}

std::span<const Symbol> Symbols::in_module(Space space, ModuleId module,
                                           std::string_view name) const {
  const auto found = symbols_.find({space, module, name});
  return found == symbols_.end() ? std::span<const Symbol>() : found->second;
}

std::span<const Symbol> Symbols::anywhere(Space space, std::string_view name) const {
  return in_module(space, kNone, name);
}

std::vector<Symbol> Symbols::visible(std::span<const Symbol> symbols, Scope scope,
                                     const Model& model) const {
  std::vector<Symbol> result;
  for (const Symbol symbol : symbols) {
    const Entity& entity = entity_of(model, symbol);
    if (!entity.is_private || (scope.sees_private && entity.module == scope.module)) {
      result.push_back(symbol);
    }
  }
  return result;
}

std::vector<Symbol> Symbols::enumerators(std::span<const Name> path, Scope scope,
                                         const Model& model) const {
  std::vector<Symbol> result;
  for (const Symbol owner : candidates(Space::types, path.first(path.size() - 1), scope, model)) {
    const ModuleId module = entity_of(model, owner).module;
    for (const Symbol value : in_module(Space::values, module, path.back().text)) {
      if (owner.kind == Symbol::Kind::enumeration &&
          model.constants[value.id].enumeration == owner.id) {
        result.push_back(value);
      }
    }
  }
  return result;
}

std::vector<Symbol> Symbols::candidates(Space space, std::span<const Name> path, Scope scope,
                                        const Model& model) const {
  const std::string_view name = path.back().text;
  if (path.size() > 1) {
    std::vector<Symbol> result;
    if (space == Space::values && path.size() <= 3) {
      result = enumerators(path, scope, model);
    }
    const std::optional<ModuleId> module = find_module(path.front().text);
    if (result.empty() && module && path.size() == 2) {
      result = visible(in_module(space, *module, name), scope, model);
    }
    return result;
  }
  if (space == Space::values && scope.preferred != kNone) {
    for (const Symbol value : in_module(space, model.enumerations[scope.preferred].module, name)) {
      if (model.constants[value.id].enumeration == scope.preferred) {
        return {value};
      }
    }
  }
  std::vector<Symbol> own = visible(in_module(space, scope.module, name), scope, model);
  return own.empty() ? visible(anywhere(space, name), scope, model) : own;
}

std::optional<Symbol> Symbols::resolve(Space space, std::span<const Name> path, Scope scope,
                                       const Model& model, Diagnostics& diagnostics) const {
  const std::vector<Symbol> found = candidates(space, path, scope, model);
  if (found.size() == 1) {
    return found.front();
  }
  if (found.empty()) {
    report_unknown(space, path, scope, model, diagnostics);
    return std::nullopt;
  }
  Diagnostic& error =
      diagnostics.report(syntax::span_of(path), diag::kAmbiguousName, syntax::text_of(path));
  for (const Symbol symbol : std::span(found).first(std::min(found.size(), kMostNotes))) {
    const Entity& entity = entity_of(model, symbol);
    const EnumId owner =
        symbol.kind == Symbol::Kind::constant ? model.constants[symbol.id].enumeration : kNone;
    error.note(entity.name.span, diag::kCouldBe,
               owner == kNone ? model.qualified(entity)
                              : fmt::format("{}.{}", model.qualified(model.enumerations[owner]),
                                            entity.name.text));
  }
  return std::nullopt;
}

void Symbols::report_unknown(Space space, std::span<const Name> path, Scope scope,
                             const Model& model, Diagnostics& diagnostics) const {
  if (std::ranges::any_of(path, [&](const Name& part) { return is_lost(part.text); })) {
    return;
  }
  const Name& name = path.back();
  for (ModuleId module = 0; module < model.modules.size(); ++module) {
    for (const Symbol symbol : in_module(space, module, name.text)) {
      if (const Entity& entity = entity_of(model, symbol); entity.is_private) {
        diagnostics
            .report(name.span, diag::kPrivateName, name.text, model.modules[module].name.text)
            .note(entity.name.span, diag::kDeclaredHere, name.text);
        return;
      }
    }
  }
  if (path.size() > 1 && !find_module(path.front().text) &&
      (space == Space::types || candidates(Space::types, path.first(1), scope, model).empty())) {
    ClosestName closest(path.front().text);
    for (const Module& module : model.modules) {
      closest.consider(module.name.text);
    }
    diagnostics.report(path.front().span, diag::kUnknownModule, path.front().text)
        .suggest(closest.best());
    return;
  }
  const Span span = syntax::span_of(path);
  const std::string text = syntax::text_of(path);
  const Space other = space == Space::types ? Space::values : Space::types;
  if (const std::vector<Symbol> found = candidates(other, path, scope, model); found.size() == 1) {
    diagnostics
        .report(span, space == Space::types ? diag::kConstantAsType : diag::kTypeAsConstant, text)
        .note(entity_of(model, found.front()).name.span, diag::kDeclaredHere, name.text);
    return;
  }
  Diagnostic& error = space == Space::types
                          ? diagnostics.report(name.span, diag::kUnknownType, text)
                          : diagnostics.report(name.span, diag::kUnknownConstant, text);
  error.suggest(suggest(space, name.text, scope, model));
}

std::string_view Symbols::suggest(Space space, std::string_view name, Scope scope,
                                  const Model& model) const {
  if (++searches_ > kMostSearches) {
    return "";
  }
  ClosestName closest(name);
  for (const auto& [key, symbols] : symbols_) {
    if (key.space == space && (key.module == kNone || (key.module == scope.module &&
                                                       !visible(symbols, scope, model).empty()))) {
      closest.consider(key.name);
    }
  }
  if (space != Space::types) {
    return closest.best();
  }
  for (const ScalarInfo& scalar : kScalars) {
    closest.consider(scalar.name);
  }
  const std::string_view translated = scalar_for_c_name(name);
  return translated.empty() ? closest.best() : translated;
}

}  // namespace sde::check
