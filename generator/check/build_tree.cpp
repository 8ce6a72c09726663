#include <algorithm>

#include "check/attributes.hpp"
#include "check/draft.hpp"
#include "check/evaluate.hpp"
#include "check/leaves.hpp"
#include "check/words.hpp"
#include "diagnostics/catalog.hpp"

namespace sde::check {
namespace {

using Kind = syntax::Type::Kind;

bool is_bare_struct(const syntax::Type& type) {
  return type.kind == Kind::structure && type.dimensions.empty();
}

// The unnamed expression that a declaration holds in place of a list of members. A struct's
// members join those of the other declaration and the base; anything else must stand alone.
const syntax::Member* whole_expression(const syntax::NamedType& part, const TypeSource& source) {
  if (part.members.size() != 1) {
    return nullptr;
  }
  const syntax::Member& member = part.members.front();
  if (!member.name.empty() || !member.type || member.width || !member.labels.empty() ||
      member.is_default) {
    return nullptr;
  }
  bool is_alone = true;
  source.for_each([&](const syntax::NamedType& other) {
    is_alone = is_alone && other.base.empty() && !other.is_abstract &&
               (&other == &part || other.members.empty());
  });
  return is_alone || is_bare_struct(*member.type) ? &member : nullptr;
}

class TreeBuilder {
 public:
  TreeBuilder(TypeId id, Context& context)
      : id_(id), type_(context.model.types[id]), context_(context) {}

  Draft build() {
    const Attributes attributes = type_attributes();
    warn_of_lost_format(attributes);
    type_.policy = attributes.policy.value_or(context_.default_policy);
    type_.has_own_policy = attributes.policy.has_value();
    type_.endian = attributes.endian;
    type_.ctype = attributes.ctype.text;
    type_.is_alias = context_.declarations.types[id_].first().is_alias;

    std::size_t expected = 2;
    context_.declarations.types[id_].for_each(
        [&](const syntax::NamedType& part) { expected += part.members.size(); });
    type_.nodes.reserve(expected);
    open({.endian = type_.endian,
          .is_private = type_.is_private,
          .name = {"", type_.name.span},
          .raised_alignment = attributes.alignment});
    add_contents(id_, kRoot, {});
    close(kRoot);
    classify(attributes);
    type_.nodes.shrink_to_fit();
    return std::move(draft_);
  }

 private:
  [[nodiscard]] Scope scope_of(TypeId id, const syntax::NamedType& part) const {
    return {context_.model.types[id].module,
            &part == context_.declarations.types[id].implementation};
  }

  Attributes type_attributes() {
    Attributes attributes;
    const TypeSource& source = context_.declarations.types[id_];
    source.for_each([&](const syntax::NamedType& part) {
      read_attributes(part.attributes, Site::type, scope_of(id_, part), context_, attributes);
      if (const syntax::Member* whole = whole_expression(part, source)) {
        const Site site = is_bare_struct(*whole->type) ? Site::type : Site::whole_type;
        read_attributes(whole->attributes, site, scope_of(id_, part), context_, attributes);
      }
    });
    return attributes;
  }

  // A base with a format usually starts a message, whose subtypes were meant to continue it.
  void warn_of_lost_format(const Attributes& attributes) {
    if (type_.base == kNone) {
      return;
    }
    const Type& base = context_.model.types[type_.base];
    const bool loses_packing = base.has_own_policy && base.policy == Policy::packed &&
                               !attributes.policy && context_.default_policy != Policy::packed;
    if (loses_packing || (base.endian && !attributes.endian)) {
      context_.diagnostics.report(type_.name.span, diag::kFormatNotInherited,
                                  loses_packing ? "layout" : "endian", base.name.text,
                                  type_.name.text);
    }
  }

  void classify(const Attributes& attributes) {
    type_.is_single = is_single_;
    const Node* body = is_single_ && type_.nodes.size() > 1 ? &type_.nodes[1] : nullptr;
    const auto body_is = [&](Node::Kind kind) { return body != nullptr && body->kind == kind; };
    const bool keeps_form = !type_.endian && attributes.policy != Policy::packed;
    type_.is_plain = (body_is(Node::Kind::scalar) || body_is(Node::Kind::embedded)) && keeps_form &&
                     !body->endian && attributes.alignment == 1;
    const bool may_be_foreign = (body_is(Node::Kind::opaque) && keeps_form) ||
                                (body_is(Node::Kind::scalar) && type_.is_plain);
    if (!type_.ctype.empty() && !may_be_foreign && !context_.failed) {
      context_.report(attributes.ctype.span, diag::kCtypeOnAggregate);
    }
    if (type_.endian && body != nullptr) {
      reject_endian_without_effect(*body, type_.name.span);
    }
  }

  NodeId open(Node node) {
    node.parent = open_.empty() ? kNone : open_.back();
    const auto id = static_cast<NodeId>(type_.nodes.size());
    type_.nodes.push_back(std::move(node));
    open_.push_back(id);
    return id;
  }

  void close(NodeId node) {
    type_.nodes[node].end = static_cast<NodeId>(type_.nodes.size());
    open_.pop_back();
  }

  // What an unnamed part of `outer` inherits.
  static Node part_of(const Node& outer) {
    return {.endian = outer.endian, .is_private = outer.is_private, .name = {"", outer.name.span}};
  }

  // Adds the members of a type, which is this one, a base or an inlined one, to the open struct.
  void add_contents(TypeId id, NodeId parent, Origin origin) {
    const Type& type = context_.model.types[id];
    if (type.base != kNone) {
      Node base = part_of(type_.nodes[parent]);
      base.name.span = context_.model.types[type.base].name.span;
      base.endian = context_.model.types[type.base].endian;
      base.is_private = base.is_private || type.base_is_private;
      const NodeId node = open(std::move(base));
      add_contents(type.base, node, {.boundary = node, .inlined = origin.inlined});
      close(node);
    }
    const TypeSource& source = context_.declarations.types[id];
    source.for_each([&](const syntax::NamedType& part) {
      origin.scope = scope_of(id, part);
      const syntax::Member* whole = whole_expression(part, source);
      if (whole == nullptr) {
        add_members(part.members, false, origin);
      } else if (is_bare_struct(*whole->type)) {
        add_members(whole->type->parts->members, whole->is_private, origin);
      } else {
        is_single_ = true;
        Node node = part_of(type_.root());
        node.name.span = whole->span;
        node.doc = whole->doc;
        add_whole_expression(*whole, std::move(node), origin);
      }
    });
  }

  // Its attributes of a type were applied to the type.
  void add_whole_expression(const syntax::Member& whole, Node node, Origin origin) {
    Attributes attributes;
    read_attributes(whole.attributes, Site::whole_type, origin.scope, context_, attributes);
    node.is_private = node.is_private || whole.is_private || origin.scope.sees_private;
    const auto id = static_cast<NodeId>(type_.nodes.size());
    if (whole.type->kind == Kind::word_union && whole.type->dimensions.empty()) {
      add_word(*whole.type, std::move(node), origin);
    } else {
      add_type(*whole.type, 0, whole.is_inline, std::move(node), origin);
    }
    apply_attributes(id, attributes, origin);
  }

  void add_word(const syntax::Type& written, Node node, Origin origin) {
    type_.word = design_word(written, origin.scope, context_);
    node.kind = Node::Kind::word;
    node.type = {.kind = ValueType::Kind::named, .id = id_};
    if (type_.word) {
      node.scalar = unsigned_of_size(type_.word->size);
      node.holds_references = std::ranges::any_of(type_.word->arms, &WordArm::is_reference);
    }
    close(open(std::move(node)));
  }

  void add_members(const std::vector<syntax::Member>& members, bool is_private, Origin origin) {
    for (const syntax::Member& member : members) {
      if (member.is_default || !member.labels.empty()) {
        context_.report(member.span, diag::kLabelOutsideTaggedUnion);
      }
      add_member(member, is_private, origin);
    }
  }

  // Always adds one child, so that a union's arms stay in step with its syntax.
  void add_member(const syntax::Member& member, bool is_private, Origin origin) {
    Node node = part_of(type_.nodes[open_.back()]);
    node.is_private =
        node.is_private || is_private || member.is_private || origin.scope.sees_private;
    node.name = member.name.empty() ? Name{"", member.span} : member.name;
    node.doc = member.doc;
    if (!member.type) {
      close(open(std::move(node)));
      return;
    }
    Attributes attributes;
    read_attributes(member.attributes, Site::member, origin.scope, context_, attributes);
    node.c_name = attributes.c_name.empty() ? member.name.text : attributes.c_name;
    node.raised_alignment = attributes.alignment;
    // With no name to follow, it is the attribute of the struct or union itself.
    node.type_alignment = member.name.empty() ? attributes.alignment : 1;
    node.endian = attributes.endian ? attributes.endian : node.endian;

    const auto id = static_cast<NodeId>(type_.nodes.size());
    const bool is_sound = add_type(*member.type, 0, member.is_inline, std::move(node), origin);
    if (!is_sound) {
      return;
    }
    if (member.width) {
      set_width(type_.nodes[id], *member.width, origin.scope);
    } else if (member.name.empty() && type_.nodes[id].kind != Node::Kind::structure &&
               type_.nodes[id].kind != Node::Kind::choice) {
      Diagnostic& error = context_.report(member.span, diag::kMemberNeedsName);
      if (is_only_member(member)) {
        error.note(type_.name.span, diag::kJoinsOtherMembers, type_.name.text);
      }
    }
    if (attributes.endian) {
      set_endian(id, *attributes.endian);
    }
    apply_attributes(id, attributes, origin);
  }

  // It would be the whole type, if the other declaration or a base did not add to that.
  [[nodiscard]] bool is_only_member(const syntax::Member& member) const {
    bool is_only = false;
    context_.declarations.types[id_].for_each([&](const syntax::NamedType& part) {
      is_only = is_only || (part.members.size() == 1 && part.members.data() == &member);
    });
    return is_only;
  }

  // A member's own `@endian` wins over that of the type that it names.
  void set_endian(NodeId member, Endian endian) {
    const NodeId element = type_.element_of(member);
    type_.nodes[element].endian = endian;
    reject_endian_without_effect(type_.nodes[element], type_.nodes[member].name.span);
  }

  void reject_endian_without_effect(const Node& node, Span span) {
    if (node.kind == Node::Kind::reference || node.kind == Node::Kind::word) {
      context_.report(span, diag::kEndianOnReference);
    } else if (node.kind == Node::Kind::embedded) {
      context_.report(span, diag::kEndianOnSealed, context_.model.types[node.type.id].name.text);
    }
  }

  void apply_attributes(NodeId id, const Attributes& attributes, Origin origin) {
    Node& node = type_.nodes[id];
    node.is_hot = node.is_hot || attributes.is_hot;
    if (attributes.pin) {
      node.pin = attributes.pin;
      reject_pin_without_origin(id, origin);
    }
    if (attributes.stored_offset) {
      draft_.stored_offsets.emplace_back(id, *attributes.stored_offset);
    }
    if (attributes.live != nullptr) {
      draft_.live_counts.push_back({id, attributes.live, origin});
    }
    if (attributes.tracer) {
      node.tracer = static_cast<std::uint32_t>(type_.functions.size());
      type_.functions.push_back(*attributes.tracer);
    }
  }

  // A pin counts from the start of a type or an element, which an inlined type no longer has.
  void reject_pin_without_origin(NodeId pinned, Origin origin) {
    NodeId region = pinned;
    while (!type_.starts_region(region)) {
      region = type_.nodes[region].parent;
    }
    const Span span = type_.nodes[pinned].name.span;
    if (region != kRoot && type_.nodes[type_.nodes[region].parent].kind == Node::Kind::choice) {
      context_.report(span, diag::kPinInDynamicArm);
    } else if (origin.inlined != kNone && origin.inlined > region) {
      context_
          .report(type_.nodes[origin.inlined].name.span, diag::kCannotInline,
                  "it pins a member with '@at'")
          .note(span, diag::kDeclaredHere, type_.nodes[pinned].name.text);
    }
  }

  void set_width(Node& node, const syntax::Expression& written, Scope scope) {
    if (node.kind != Node::Kind::scalar || !is_integer(node.scalar)) {
      context_.report(node.name.span, diag::kBitFieldNotInteger);
      return;
    }
    const Bits most =
        node.scalar == Scalar::boolean ? 1 : context_.target.footprint(node.scalar).size * 8;
    const auto width =
        evaluate_within(written, {node.name.empty() ? 0 : 1, most}, "this width", scope, context_);
    node.width = static_cast<std::uint8_t>(width.value_or(most));
    if (node.enumeration == kNone || node.name.empty()) {
      return;
    }
    const Enumeration& enumeration = context_.model.enumerations[node.enumeration];
    const Range range = range_of(node, context_.target);
    if (range.holds(enumeration.values.least) && range.holds(enumeration.values.most)) {
      return;
    }
    for (const ConstantId id : enumeration.enumerators) {
      const Constant& enumerator = context_.model.constants[id];
      if (!range.holds(enumerator.value)) {
        context_.report(written.span, diag::kBitFieldTooNarrow, *node.width, enumerator.name.text)
            .note(enumerator.name.span, diag::kDeclaredHere, enumerator.name.text);
        return;
      }
    }
  }

  // Adds one subtree, which is an empty struct if the type is faulty.
  bool add_type(const syntax::Type& written, std::size_t dimension, bool is_inline, Node node,
                Origin origin) {
    if (dimension < written.dimensions.size()) {
      node.kind = Node::Kind::array;
      node.detail = static_cast<std::uint32_t>(type_.arrays.size());
      type_.arrays.emplace_back();
      const NodeId array = open(std::move(node));
      draft_.dimensions.push_back({array, &written.dimensions[dimension], origin});
      const bool is_sound =
          add_type(written, dimension + 1, is_inline, part_of(type_.nodes[array]), origin);
      close(array);
      return is_sound;
    }
    if (has_members(written)) {
      add_aggregate(written, std::move(node), origin);
      return true;
    }
    const std::optional<Node> leaf = leaf_of(written, origin.scope, context_);
    if (leaf && leaf->kind != Node::Kind::embedded) {
      add_leaf(*leaf, std::move(node));
      return true;
    }
    const bool dissolves = leaf && is_inline && has_parts(context_.model.types[leaf->type.id]);
    if (!leaf || !may_embed(context_.model.types[leaf->type.id], dissolves, written.name.span)) {
      close(open(std::move(node)));
      return false;
    }
    if (dissolves) {
      add_inlined(leaf->type.id, std::move(node));
    } else {
      add_leaf(*leaf, std::move(node));
    }
    return true;
  }

  static bool has_parts(const Type& type) { return type.ctype.empty() && !type.word; }

  bool may_embed(const Type& type, bool dissolves, Span span) {
    const auto is_derived = [](const Array& array) { return array.derived.has_value(); };
    if (type.is_abstract) {
      context_.report(span, diag::kEmbedsAbstract, type.name.text, type.name.text);
    } else if (!dissolves && std::ranges::none_of(type.nodes, &Node::is_leaf)) {
      context_.report(span, diag::kEmbedsEmpty, type.name.text);
    } else if (dissolves && (type.has_tracer || std::ranges::any_of(type.arrays, is_derived))) {
      context_.report(span, diag::kCannotInline, "a C function takes it as a whole object");
    } else {
      return true;
    }
    return false;
  }

  void add_leaf(const Node& leaf, Node node) {
    node.kind = leaf.kind;
    node.scalar = leaf.scalar;
    node.type = leaf.type;
    node.enumeration = leaf.enumeration;
    node.has_own_alignment = leaf.has_own_alignment;
    node.opaque_size = leaf.opaque_size;
    node.type_alignment = leaf.type_alignment;
    node.is_dynamic = leaf.is_dynamic;
    node.is_open_ended = leaf.is_open_ended;
    node.holds_references = leaf.holds_references;
    if (leaf.endian || leaf.kind != Node::Kind::scalar) {
      node.endian = leaf.endian;
    }
    close(open(std::move(node)));
  }

  void add_inlined(TypeId id, Node node) {
    const Type& inlined = context_.model.types[id];
    const auto place = static_cast<NodeId>(type_.nodes.size());
    Origin origin{.boundary = place, .inlined = place};
    node.endian = inlined.endian ? inlined.endian : node.endian;
    node.raised_alignment = std::max(node.raised_alignment, inlined.root().raised_alignment);
    node.type_alignment = inlined.root().raised_alignment;
    if (!inlined.is_single) {
      open(std::move(node));
      add_contents(id, place, origin);
      close(place);
      return;
    }
    const TypeSource& source = context_.declarations.types[id];
    const syntax::NamedType& part =
        source.first().members.empty() ? *source.implementation : source.first();
    origin.scope = scope_of(id, part);
    add_whole_expression(part.members.front(), std::move(node), origin);
  }

  void add_aggregate(const syntax::Type& written, Node node, Origin origin) {
    if (written.kind == Kind::structure || written.kind == Kind::word_union) {
      const NodeId id = open(std::move(node));
      if (written.kind == Kind::structure) {
        add_members(written.parts->members, false, origin);
      } else if (is_known_packing(written.name, context_)) {
        context_.report(written.name.span, diag::kNeedsTypeName, "a word");
      }
      close(id);
      return;
    }
    node.kind = Node::Kind::choice;
    node.detail = static_cast<std::uint32_t>(type_.unions.size());
    type_.unions.push_back({.kind = written.kind == Kind::plain_union    ? Union::Kind::untagged
                                    : written.kind == Kind::tagged_union ? Union::Kind::tagged
                                                                         : Union::Kind::dynamic});
    const NodeId id = open(std::move(node));
    draft_.unions.push_back({id, &written, origin});
    for (const syntax::Member& member : written.parts->members) {
      type_.unions[type_.nodes[id].detail].arms.push_back(
          {static_cast<NodeId>(type_.nodes.size())});
      add_member(member, false, origin);
    }
    close(id);
  }

  TypeId id_;
  Type& type_;
  Context& context_;
  Draft draft_;
  std::vector<NodeId> open_;
  bool is_single_ = false;
};

}  // namespace

Draft build_tree(TypeId id, Context& context) {
  return TreeBuilder(id, context).build();
}

}  // namespace sde::check
