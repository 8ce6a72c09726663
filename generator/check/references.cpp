#include "check/references.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"
#include "syntax/literals.hpp"

namespace sde::check {
namespace {

void read_storage(const Name& written, Context& context) {
  const std::optional<Scalar> scalar = scalar_named(written.text);
  if (!scalar || *scalar > Scalar::usize || is_signed(*scalar)) {
    context.report(written.span, diag::kBadReferenceSetting, "storage", "an unsigned integer type");
    return;
  }
  context.model.references.storage = *scalar;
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
  if (key == "storage") {
    read_storage(setting.value.name, context);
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
  const std::size_t errors = context.diagnostics.errors_reported();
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
  if (is_encoded && (!references.encode || !references.decode) &&
      context.diagnostics.errors_reported() == errors) {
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
