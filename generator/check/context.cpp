#include "check/context.hpp"

#include "diagnostics/catalog.hpp"
#include "model/c_words.hpp"

namespace sde::check {

std::optional<Symbol> Context::resolve(Space space, std::span<const Name> path, Scope scope) {
  const auto symbol = declarations.symbols.resolve(space, path, scope, model, diagnostics);
  failed = failed || !symbol;
  return symbol;
}

std::optional<Symbol> Context::require(Space space, std::span<const Name> path, Scope scope) {
  const std::optional<Symbol> symbol = resolve(space, path, scope);
  if (!symbol) {
    return std::nullopt;
  }
  const bool is_sound = symbol->kind == Symbol::Kind::type       ? sound_types[symbol->id]
                        : symbol->kind == Symbol::Kind::constant ? sound_constants[symbol->id]
                                                                 : sound_enumerations[symbol->id];
  failed = failed || !is_sound;
  return is_sound ? symbol : std::nullopt;
}

Function c_function(const Name& name, bool is_inline, Context& context) {
  if (is_keyword(name.text) || !is_identifier(name.text) || name.text.starts_with("sde_")) {
    context.report(name.span, diag::kBadFunctionName, name.text);
  }
  if (is_inline) {
    context.names_inline_function[name.span.file] = true;
  }
  return {name, is_inline};
}

}  // namespace sde::check
