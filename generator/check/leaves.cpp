#include "check/leaves.hpp"

#include <algorithm>

#include "check/evaluate.hpp"
#include "diagnostics/catalog.hpp"
#include "layout/tail.hpp"

namespace sde::check {
namespace {

using Kind = syntax::Type::Kind;

std::optional<Scalar> built_in(const syntax::Type& written) {
  return written.kind == Kind::name && !written.parts ? scalar_named(written.name.text)
                                                      : std::nullopt;
}

ValueType value_type(Scalar scalar) {
  return {ValueType::Kind::scalar, scalar};
}

ValueType value_type(Symbol symbol) {
  const bool is_type = symbol.kind == Symbol::Kind::type;
  return {.kind = is_type ? ValueType::Kind::named : ValueType::Kind::enumeration, .id = symbol.id};
}

Node scalar_node(Scalar scalar, ValueType type) {
  return {.kind = Node::Kind::scalar, .scalar = scalar, .type = std::move(type)};
}

std::optional<ValueType> spell_pointer(const syntax::Type& written, Scope scope, Context& context);

// The target of a pointer may be checked later, or be the type that holds the pointer.
std::optional<ValueType> spell_target(const syntax::Type& written, Scope scope, Context& context) {
  if (!written.dimensions.empty() || has_members(written) || written.kind == Kind::opaque) {
    context.report(written.name.span, diag::kNeedsTypeName, "the target of a pointer");
    return std::nullopt;
  }
  if (is_void(written)) {
    return ValueType{};
  }
  if (const std::optional<Scalar> scalar = built_in(written)) {
    return value_type(*scalar);
  }
  if (written.kind == Kind::name) {
    const std::optional<Symbol> symbol = context.resolve(Space::types, path_of(written), scope);
    return symbol ? std::optional(value_type(*symbol)) : std::nullopt;
  }
  return spell_pointer(written, scope, context);
}

std::optional<ValueType> spell_pointer(const syntax::Type& written, Scope scope, Context& context) {
  if (!written.parts->target) {
    return value_type(written.kind == Kind::pointer ? Scalar::pointer : Scalar::function_pointer);
  }
  std::optional<ValueType> type = spell_target(*written.parts->target, scope, context);
  if (!type) {
    return std::nullopt;
  }
  const bool is_object =
      type->kind == ValueType::Kind::named || type->kind == ValueType::Kind::nothing;
  if (written.kind == Kind::reference && (!is_object || !type->pointers.empty())) {
    context.report(written.parts->target->name.span, diag::kReferenceToNonObject);
    return std::nullopt;
  }
  type->pointers += written.parts->target_is_const ? 'c' : '*';
  return type;
}

std::optional<Node> opaque_leaf(const syntax::Type& written, Scope scope, Context& context) {
  const std::vector<syntax::Expression>& arguments = written.parts->arguments;
  const auto size = evaluate_within(arguments.front(), {1, context.target.largest_object()},
                                    "a size", scope, context);
  const auto alignment = arguments.size() > 1 ? evaluate_alignment(arguments.back(), scope, context)
                                              : std::min(granule_of(size.value_or(1)),
                                                         context.target.greatest_alignment);
  if (!size || !alignment) {
    return std::nullopt;
  }
  return Node{.kind = Node::Kind::opaque,
              .has_own_alignment = arguments.size() > 1,
              .opaque_size = *size,
              .type_alignment = *alignment};
}

Node named_leaf(TypeId id, const Type& type) {
  Node leaf{.kind = Node::Kind::embedded, .type = {.kind = ValueType::Kind::named, .id = id}};
  const bool is_scalar = type.is_single && type.nodes[1].kind == Node::Kind::scalar;
  // `typedef be16 = u16 @endian(big);` stands for a number, as the u16 itself would.
  const bool is_ordered_alias =
      type.is_alias && type.root().raised_alignment == 1 && !type.has_own_policy;
  if (is_scalar && (type.is_plain || is_ordered_alias)) {
    const Node& body = type.nodes[1];
    leaf = scalar_node(body.scalar, type.is_plain ? leaf.type : body.type);
    leaf.endian = body.endian;
    leaf.enumeration = body.enumeration;
    return leaf;
  }
  leaf.is_dynamic = type.root().is_dynamic;
  leaf.is_open_ended = type.root().is_open_ended;
  leaf.holds_references = type.root().holds_references;
  return leaf;
}

std::optional<Node> name_leaf(const syntax::Type& written, Scope scope, Context& context) {
  if (const std::optional<Scalar> scalar = built_in(written)) {
    if (*scalar == Scalar::f64 && !context.target.has_f64) {
      context.report(written.name.span, diag::kTargetLacksF64, context.target.name);
      return std::nullopt;
    }
    return scalar_node(*scalar, value_type(*scalar));
  }
  if (is_void(written)) {
    context.report(written.name.span, diag::kVoidValue);
    return std::nullopt;
  }
  const std::optional<Symbol> symbol = context.require(Space::types, path_of(written), scope);
  if (!symbol) {
    return std::nullopt;
  }
  if (symbol->kind == Symbol::Kind::type) {
    return named_leaf(symbol->id, context.model.types[symbol->id]);
  }
  Node leaf = scalar_node(context.model.enumerations[symbol->id].underlying, value_type(*symbol));
  leaf.enumeration = symbol->id;
  return leaf;
}

}  // namespace

bool has_members(const syntax::Type& written) {
  return written.kind >= Kind::structure;
}

bool is_void(const syntax::Type& written) {
  return !written.parts && written.name.text == "void";
}

std::optional<Node> leaf_of(const syntax::Type& written, Scope scope, Context& context) {
  if (written.kind == Kind::name) {
    return name_leaf(written, scope, context);
  }
  if (written.kind == Kind::opaque) {
    return opaque_leaf(written, scope, context);
  }
  std::optional<ValueType> type = spell_pointer(written, scope, context);
  if (!type) {
    return std::nullopt;
  }
  const bool is_function = written.kind == Kind::function_pointer;
  Node leaf =
      scalar_node(is_function ? Scalar::function_pointer : Scalar::pointer, std::move(*type));
  if (written.kind == Kind::reference) {
    leaf.kind = Node::Kind::reference;
    leaf.scalar = context.model.references.storage;
    leaf.holds_references = true;
  }
  return leaf;
}

std::optional<Integer> measure(const syntax::Type& written, bool is_size, Scope scope,
                               Context& context) {
  if (has_members(written)) {
    context.report(written.name.span, diag::kNeedsTypeName, "the operand of sizeof or alignof");
    return std::nullopt;
  }
  const std::optional<Node> leaf = leaf_of(written, scope, context);
  if (!leaf) {
    return std::nullopt;
  }
  const Footprint footprint = natural_footprint(*leaf, context.layouts, context.target);
  if (!is_size) {
    return footprint.alignment;
  }
  const auto is_chosen = [](const syntax::Dimension& dimension) { return !dimension.length; };
  if (leaf->is_dynamic || std::ranges::any_of(written.dimensions, is_chosen)) {
    context.report(written.name.span, diag::kSizeofDynamic, written.name.text);
    return std::nullopt;
  }
  Bytes size = round_up(footprint.size, footprint.alignment);
  for (const syntax::Dimension& dimension : written.dimensions) {
    const Range lengths{1, context.target.largest_object() / size};
    size *= evaluate_within(*dimension.length, lengths, "a length", scope, context).value_or(1);
  }
  return size;
}

std::optional<ValueType> passed_type(const syntax::Type& written, Scope scope, Context& context) {
  if (!written.dimensions.empty() || has_members(written) || written.kind == Kind::opaque) {
    context.report(written.name.span, diag::kNeedsTypeName, "what a service takes or returns");
    return std::nullopt;
  }
  const std::optional<Node> leaf = leaf_of(written, scope, context);
  if (!leaf || leaf->kind != Node::Kind::embedded) {
    return leaf ? std::optional(leaf->type) : std::nullopt;
  }
  const Type& type = context.model.types[leaf->type.id];
  if (type.is_abstract || type.is_dynamic()) {
    context
        .report(written.name.span, diag::kPassedByValue, type.name.text,
                type.is_abstract ? "abstract" : "dynamic", type.name.text)
        .note(type.name.span, diag::kDeclaredHere, type.name.text);
    return std::nullopt;
  }
  const bool names_reference =
      type.is_alias && type.is_single && type.nodes[1].kind == Node::Kind::reference;
  return names_reference ? type.nodes[1].type : leaf->type;
}

}  // namespace sde::check
