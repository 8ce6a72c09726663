#include "check/families.hpp"

#include <algorithm>

#include "check/evaluate.hpp"
#include "check/leaves.hpp"
#include "diagnostics/catalog.hpp"
#include "source/limits.hpp"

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
  const std::optional<Integer> value = evaluate(written, scope, context);
  if (value && !range.holds(*value)) {
    context.report(written.span, diag::kOutOfRange, "a value of this tag", range.least, range.most,
                   *value);
  } else if (value && type.case_value && type.case_value != value) {
    context.report(written.span, diag::kDisagreesWithTypedef, "case")
        .note(type.name.span, diag::kDeclaredHere, type.name.text);
  }
  type.case_value = value.value_or(0);
}

Span case_span(TypeId id, const Context& context) {
  const TypeSource& source = context.declarations.types[id];
  return (source.first().case_value ? source.first() : *source.implementation).case_value->span;
}

void reject_duplicate_cases(Type& base, Context& context) {
  std::vector<TypeId>& cases = base.family->cases;
  const auto value_of = [&](TypeId id) { return context.model.types[id].case_value.value_or(0); };
  std::ranges::sort(cases, {}, [&](TypeId id) { return std::pair(value_of(id), id); });
  for (std::size_t index = 1; index < cases.size(); ++index) {
    if (value_of(cases[index]) == value_of(cases[index - 1])) {
      context
          .report(case_span(cases[index], context), diag::kDuplicateLabel,
                  fmt::format("case {}", value_of(cases[index])))
          .note(case_span(cases[index - 1], context), diag::kFirstHere);
    }
  }
}

void inherit_roles(Type& type, const Type& base) {
  for (NodeId node = 0; node < base.nodes.size(); ++node) {
    Node& own = type.nodes[node + 1];
    own.is_shape = own.is_shape || base.nodes[node].is_shape;
    own.tags_subtypes = own.tags_subtypes || base.nodes[node].tags_subtypes;
  }
}

// Each role has its own way of changing the member, or none, and no way suits two roles.
void reject_conflicting_roles(const Type& type, Context& context) {
  for (const Node& node : type.nodes) {
    const auto conflict = [&](std::string_view one, std::string_view other) {
      context.report(node.name.span, diag::kConflictingRoles, node.name.text, one, other);
    };
    if (node.tags_union && node.is_shape) {
      conflict("tags a static union", "is a shape member");
    } else if (node.tags_subtypes && (node.tags_union || node.is_shape)) {
      conflict("tags subtypes", node.is_shape ? "is a shape member" : "tags a static union");
    } else if (node.tags_union && node.counts_live) {
      conflict("tags a static union", "counts live elements");
    }
  }
}

void list_shape_values(Type& type, Context& context) {
  // Long chains of embedded types would otherwise give ever longer names.
  constexpr std::size_t kLongName = 32;
  for (NodeId id = 1; id < type.nodes.size(); ++id) {
    const Node& node = type.nodes[id];
    const auto joined = [&](std::string_view last) {
      std::string name = type.path(id);
      std::ranges::replace(name, '.', '_');
      return name.empty() || last.empty() ? name.append(last) : name.append("_").append(last);
    };
    if (node.is_shape && node.is_hidden) {
      type.shape.push_back({id, "", type.functions[node.detail], node.is_private});
    } else if (node.is_shape) {
      type.shape.push_back({id, joined(""), {}, node.is_private});
    } else if (node.kind == Node::Kind::array && type.array_at(id).derived) {
      type.shape.push_back({id, joined("length"), {}, node.is_private});
    } else if (node.kind == Node::Kind::embedded && node.is_dynamic) {
      for (const ShapeValue& inner : context.model.types[node.type.id].shape) {
        type.shape.push_back({id, inner.name.size() > kLongName ? inner.name : joined(inner.name),
                              inner.asked, node.is_private || inner.is_private});
      }
    }
    if (type.shape.size() > limits::kAllocatorArguments) {
      context.report(type.name.span, diag::kTooManyArguments, type.name.text,
                     limits::kAllocatorArguments);
      type.shape.clear();
      return;
    }
  }
}

void mark_punned_parts(const Type& type, Model& model) {
  if (type.is_punned && type.base != kNone) {
    model.types[type.base].is_punned = true;
  }
  for (NodeId id = 1; id < type.nodes.size(); ++id) {
    const Node& node = type.nodes[id];
    const bool is_named = node.type.kind == ValueType::Kind::named && node.type.pointers.empty();
    if (is_named && (type.is_punned || type.is_in_static_union(id))) {
      model.types[node.type.id].is_punned = true;
    }
  }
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
  type.needs_tags = type.needs_tags || base.needs_tags || base.family->tag != kNone;
}

void settle_relations(Context& context) {
  Model& model = context.model;
  for (const TypeId id : model.type_order) {
    Type& type = model.types[id];
    if (type.base != kNone) {
      inherit_roles(type, model.types[type.base]);
    }
    reject_conflicting_roles(type, context);
    list_shape_values(type, context);
    if (type.family) {
      reject_duplicate_cases(type, context);
    }
  }
  for (std::size_t index = model.type_order.size(); index-- > 0;) {
    mark_punned_parts(model.types[model.type_order[index]], model);
  }
}

}  // namespace sde::check
