#include "check/families.hpp"

#include "check/evaluate.hpp"
#include "check/leaves.hpp"
#include "diagnostics/catalog.hpp"

namespace sde::check {
namespace {

void set_base(Type& type, const syntax::NamedType& part, bool is_private, Context& context) {
  const Span span = syntax::span_of(part.base);
  if (part.base.size() == 1 && scalar_named(part.base.front().text)) {
    context.report(span, diag::kBaseNotAbstract, part.base.front().text);
    return;
  }
  const auto symbol = context.require(Space::types, part.base, {type.module, is_private});
  if (!symbol) {
    return;
  }
  const Name& name = entity_of(context.model, *symbol).name;
  if (symbol->kind != Symbol::Kind::type || !context.model.types[symbol->id].is_abstract) {
    context.report(span, diag::kBaseNotAbstract, name.text)
        .note(name.span, diag::kDeclaredHere, name.text);
  } else if (type.base == kNone) {
    type.base = symbol->id;
    type.base_is_private = is_private;
  } else if (type.base != symbol->id) {
    context.report(span, diag::kDisagreesWithTypedef, "base")
        .note(type.name.span, diag::kDeclaredHere, type.name.text);
  }
}

void read_case(Type& type, const syntax::Expression& written, bool is_private, Context& context) {
  if (type.tagged_base == kNone || (type.is_abstract && !type.family)) {
    context.report(written.span, diag::kCaseWithoutTag);
    return;
  }
  const Type& base = context.model.types[type.tagged_base];
  Scope scope{type.module, is_private};
  Range range{0, context.target.size_max()};
  if (const NodeId tag = base.family->tag; tag != kNone) {
    scope.preferred = base.nodes[tag].enumeration;
    range = range_of(base.nodes[tag], context.target);
  }
  const std::optional<Integer> value = evaluate_label(written, scope, context);
  if (value && !range.holds(*value)) {
    context.report(written.span, diag::kOutOfRange, "a value of this tag", range.least, range.most,
                   *value);
  } else if (value && type.case_value && type.case_value != value) {
    context.report(written.span, diag::kDisagreesWithTypedef, "case")
        .note(type.name.span, diag::kDeclaredHere, type.name.text);
  }
  type.case_value = value.value_or(0);
}

}  // namespace

void resolve_base(TypeId id, Context& context) {
  Type& type = context.model.types[id];
  const TypeSource& source = context.declarations.types[id];
  type.is_abstract = source.first().is_abstract;
  source.for_each([&](const syntax::NamedType& part) {
    if (part.is_alias && (part.is_abstract || !part.base.empty())) {
      context.report(part.name.span, diag::kAliasInFamily);
    } else if (part.is_abstract && !type.is_abstract) {
      context.report(part.name.span, diag::kDisagreesWithTypedef, "'abstract'")
          .note(type.name.span, diag::kDeclaredHere, type.name.text);
    } else if (part.tag && !type.is_abstract) {
      context.report(part.tag->span, diag::kTagOnConcreteType);
    } else if (part.tag && &part != &source.first() && source.first().tag &&
               syntax::text_of(part.tag->path) != syntax::text_of(source.first().tag->path)) {
      context.report(part.tag->span, diag::kDisagreesWithTypedef, "tag")
          .note(type.name.span, diag::kDeclaredHere, type.name.text);
    } else if (!part.base.empty()) {
      set_base(type, part, &part == source.implementation, context);
    }
  });
}

void join_family(TypeId id, Context& context) {
  Type& type = context.model.types[id];
  if (type.base != kNone) {
    const Type& base = context.model.types[type.base];
    type.tagged_base = base.family ? type.base : base.tagged_base;
  }
  const TypeSource& source = context.declarations.types[id];
  source.for_each([&](const syntax::NamedType& part) {
    if (part.case_value) {
      read_case(type, *part.case_value, &part == source.implementation, context);
    }
  });
  if (type.tagged_base == kNone || (type.is_abstract && !type.family) || context.failed) {
    return;
  }
  Type& base = context.model.types[type.tagged_base];
  if (!type.case_value) {
    context.report(type.name.span, diag::kCaseRequired, type.name.text, base.name.text)
        .note(base.name.span, diag::kDeclaredHere, base.name.text);
    return;
  }
  base.family->cases.push_back(id);
  type.needs_tags = true;
}

}  // namespace sde::check
