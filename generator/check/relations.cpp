#include "check/relations.hpp"

#include <algorithm>

#include "diagnostics/catalog.hpp"
#include "source/limits.hpp"

namespace sde::check {
namespace {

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
  for (NodeId id = 1; id < type.nodes.size(); ++id) {
    const Node& node = type.nodes[id];
    const bool is_named = node.type.kind == ValueType::Kind::named && node.type.pointers.empty();
    if (is_named && (type.is_punned || type.is_in_static_union(id))) {
      model.types[node.type.id].is_punned = true;
    }
  }
}

}  // namespace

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
