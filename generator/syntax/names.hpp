#pragma once

#include "syntax/antlr.hpp"
#include "syntax/token_stream.hpp"
#include "syntax/tree.hpp"

// The parts of a tree that are made of names alone, with no type or expression in them.
namespace sde::syntax {

inline Name name_of(const antlr4::Token* token) {
  return token != nullptr ? token_of(token).name : Name{};
}

inline Name name_of(const Grammar::IdentifierContext* parsed) {
  return parsed != nullptr ? name_of(parsed->start) : Name{};
}

inline Name unquoted(const antlr4::Token* token) {
  const Name quoted = name_of(token);
  return {quoted.text.substr(1, quoted.text.size() - 2), quoted.span};
}

inline Span extent_of(const antlr4::ParserRuleContext& parsed) {
  const Span first = name_of(parsed.start).span;
  return {first.file, first.begin, name_of(parsed.stop).span.end};
}

inline Path path_of(const Grammar::PathContext& parsed) {
  Path path;
  for (const auto* part : parsed.parts) {
    path.push_back(name_of(part));
  }
  return path;
}

inline Function function_of(const Grammar::FunctionContext& parsed) {
  return {name_of(parsed.name), parsed.inlined != nullptr};
}

inline Selector selector_of(const Grammar::SelectorContext& parsed) {
  return {.path = path_of(*parsed.name),
          .is_derived = parsed.derived != nullptr,
          .is_inline = parsed.inlined != nullptr,
          .storage = name_of(parsed.storage),
          .span = extent_of(parsed)};
}

inline References references_of(const Grammar::ReferencesContext& parsed) {
  References result{.span = name_of(parsed.start).span};
  for (const auto* setting : parsed.settings) {
    result.settings.push_back({name_of(setting->key), setting->word != nullptr
                                                          ? function_of(*setting->word)
                                                          : Function{name_of(setting->number)}});
    if (setting->qualified != nullptr) {
      result.settings.back().qualified = name_of(setting->qualified->start);
    }
  }
  return result;
}

inline Relation relation_of(const Grammar::ImplementationsContext& parsed, std::size_t keyword) {
  Relation result{.is_exclusion = keyword == Grammar::EXCLUDES, .span = extent_of(parsed)};
  for (const auto* item : parsed.names) {
    result.names.push_back(item->quoted != nullptr ? std::string(unquoted(item->quoted).text)
                                                   : text_of(path_of(*item->name)));
    result.spans.push_back(extent_of(*item));
  }
  return result;
}

}  // namespace sde::syntax
