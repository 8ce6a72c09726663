#include "check/references.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"
#include "syntax/literals.hpp"

namespace sde::check {
namespace {

// The name that a type is nothing but, as in `type bits { u16 }` or `typedef bits = word;`.
const syntax::Type* other_name_of(const TypeSource& source) {
  std::size_t members = 0;
  const syntax::Type* other = nullptr;
  bool is_bare = true;
  source.for_each([&](const syntax::NamedType& part) {
    is_bare = is_bare && !part.is_abstract && part.base.empty() &&
              std::ranges::all_of(part.attributes, [](const syntax::Attribute& attribute) {
                return attribute.name.text == "name";
              });
    for (const syntax::Member& member : part.members) {
      ++members;
      is_bare = is_bare && member.name.empty() && !member.width && member.attributes.empty();
      other = member.type ? &*member.type : nullptr;
    }
  });
  const bool is_name = other != nullptr && other->kind == syntax::Type::Kind::name;
  return members == 1 && is_bare && is_name && other->dimensions.empty() ? other : nullptr;
}

// No type can be checked until a reference has its size, so the names are followed in the text.
// A type that is missing, broken or its own name has an error of its own.
void read_storage(syntax::Path path, Scope scope, Context& context) {
  const Span written = syntax::span_of(path);
  const auto scalar = [&] { return path.size() == 1 ? scalar_named(path[0].text) : std::nullopt; };
  while (!scalar()) {
    const std::optional<Symbol> symbol = context.resolve(Space::types, path, scope);
    if (!symbol || context.storage_types.size() > context.model.types.size()) {
      context.failed = true;
      return;
    }
    if (symbol->kind != Symbol::Kind::type) {
      break;
    }
    const TypeSource& source = context.declarations.types[symbol->id];
    if (is_unusable(source)) {
      context.failed = true;
      return;
    }
    const syntax::Type* other = other_name_of(source);
    if (other == nullptr) {
      break;
    }
    context.storage_types.push_back(symbol->id);
    path = path_of(*other);
    scope = {context.model.types[symbol->id].module, source.implementation != nullptr};
  }
  if (!scalar() || *scalar() > Scalar::usize || is_signed(*scalar())) {
    context.report(written, diag::kBadReferenceSetting, "storage", "an unsigned integer type");
    return;
  }
  context.model.references.storage = *scalar();
}

void read_alignment(const Name& written, Context& context) {
  const std::optional<syntax::Literal> literal = syntax::read_literal(written.text);
  if (!literal || !std::has_single_bit(literal->value)) {
    context.report(written.span, diag::kBadReferenceSetting, "alignment", "a power of two");
    return;
  }
  context.model.references.alignment = literal->value;
}

void read_setting(const syntax::Setting& setting, Context& context) {
  constexpr std::array<std::string_view, 5> kKeys = {"storage", "alignment", "encode", "decode",
                                                     "barrier"};
  References& references = context.model.references;
  const std::string_view key = setting.key.text;
  const auto function = [&] {
    return c_function(setting.value.name, setting.value.is_inline, context);
  };
  syntax::Path path{setting.value.name, setting.qualified};
  std::erase_if(path, std::mem_fn(&Name::empty));
  if (key == "storage") {
    read_storage(path, {context.model.file_modules[setting.key.span.file], true}, context);
  } else if (path.size() > 1) {
    context.report(syntax::span_of(path), diag::kBadReferenceSetting, key, "one word");
  } else if (key == "alignment") {
    read_alignment(setting.value.name, context);
  } else if (key == "encode") {
    references.encode = function();
  } else if (key == "decode") {
    references.decode = function();
  } else if (key == "barrier") {
    references.barrier = function();
  } else {
    context.report(setting.key.span, diag::kUnknownReferenceSetting, key)
        .suggest(closest_name(key, kKeys));
  }
}

void read_block(const syntax::References& block, Context& context) {
  for (auto setting = block.settings.begin(); setting != block.settings.end(); ++setting) {
    const auto first = std::find_if(block.settings.begin(), setting, [&](const auto& earlier) {
      return earlier.key.text == setting->key.text;
    });
    if (first != setting) {
      context.report(setting->key.span, diag::kDeclaredTwice, setting->key.text)
          .note(first->key.span, diag::kFirstHere);
    }
    read_setting(*setting, context);
  }
  References& references = context.model.references;
  const bool is_encoded = references.storage != Scalar::pointer || references.alignment > 1 ||
                          references.encode || references.decode;
  if (is_encoded && (!references.encode || !references.decode) && !context.failed) {
    context.report(block.span, diag::kEncodingIncomplete);
  }
  if (is_encoded && references.storage == Scalar::pointer) {
    references.storage = Scalar::usize;
  }
}

}  // namespace

void configure_references(const std::vector<syntax::File>& files, Context& context) {
  const syntax::References* first = nullptr;
  for (const syntax::File& file : files) {
    for (const syntax::References& block : file.references) {
      if (file.is_specification) {
        context.report(block.span, diag::kOnlyInImplementation, "'references'");
      } else if (first != nullptr) {
        context.report(block.span, diag::kDeclaredTwice, "references")
            .note(first->span, diag::kFirstHere);
      } else {
        first = &block;
        read_block(block, context);
      }
    }
    for (const syntax::Directive& directive : file.directives) {
      if (directive.kind == syntax::Directive::Kind::include && !file.references.empty()) {
        context.model.references.includes.push_back(directive.argument);
      }
    }
  }
}

}  // namespace sde::check
