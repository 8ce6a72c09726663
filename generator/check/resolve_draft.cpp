#include <algorithm>
#include <map>

#include "check/draft.hpp"
#include "check/evaluate.hpp"
#include "check/leaves.hpp"
#include "check/members.hpp"
#include "diagnostics/catalog.hpp"

namespace sde::check {
namespace {

enum class Use : std::uint8_t { shape, union_tag, live_count, subtype_tag };

class Resolver {
 public:
  Resolver(TypeId id, Context& context)
      : id_(id), type_(context.model.types[id]), context_(context), members_(type_, context) {}

  void run(const Draft& draft) {
    for (const auto& dimension : draft.dimensions) {
      resolve_dimension(dimension);
    }
    for (const auto& choice : draft.unions) {
      resolve_union(choice);
    }
    for (const auto& count : draft.live_counts) {
      resolve_live_count(count);
    }
    for (const auto& [node, span] : draft.stored_offsets) {
      const NodeId hidden = add_hidden(Scalar::usize, span);
      type_.nodes[node].offset_member = hidden;
    }
    context_.declarations.types[id_].for_each([&](const syntax::NamedType& part) {
      if (part.tag) {
        resolve_family(*part.tag);
      }
    });
  }

 private:
  NodeId add_hidden(Scalar scalar, Span span) {
    const auto id = static_cast<NodeId>(type_.nodes.size());
    type_.nodes.push_back({.kind = Node::Kind::scalar,
                           .scalar = scalar,
                           .endian = type_.endian,
                           .is_private = true,
                           .is_hidden = true,
                           .parent = kRoot,
                           .end = id + 1,
                           .name = {"", span},
                           .type = {ValueType::Kind::scalar, scalar}});
    type_.nodes[kRoot].end = id + 1;
    return id;
  }

  // The hidden member that keeps what the function answered.
  NodeId ask(const syntax::Selector& selector, Scalar otherwise, NodeId user) {
    const Function function = c_function(selector.path.front(), selector.is_inline, context_);
    const Scalar scalar = storage_of(selector).value_or(otherwise);
    const auto [known, is_new] = asked_.try_emplace({function.name.text, scalar});
    if (is_new) {
      known->second = add_hidden(scalar, function.name.span);
      type_.nodes.back().is_shape = true;
      type_.nodes.back().detail = static_cast<std::uint32_t>(type_.functions.size());
      type_.functions.push_back(function);
    }
    Node& hidden = type_.nodes[known->second];
    hidden.is_private = hidden.is_private && type_.nodes[user].is_private;
    return known->second;
  }

  std::optional<Scalar> storage_of(const syntax::Selector& selector) {
    if (selector.storage.empty()) {
      return std::nullopt;
    }
    const std::optional<Scalar> scalar = scalar_named(selector.storage.text);
    if (!scalar || *scalar > Scalar::isize) {
      context_.report(selector.storage.span, diag::kNotAnIntegerType, selector.storage.text);
      return std::nullopt;
    }
    return scalar;
  }

  // Checks that the member can serve so, and marks it. kNone if it cannot.
  NodeId use(NodeId member, Use how, NodeId user, Span span) {
    if (member == kNone || !can_serve(member, how, user, span)) {
      return kNone;
    }
    Node& node = type_.nodes[member];
    node.is_shape = node.is_shape || how == Use::shape;
    node.tags_union = node.tags_union || how == Use::union_tag;
    node.counts_live = node.counts_live || how == Use::live_count;
    node.tags_subtypes = node.tags_subtypes || how == Use::subtype_tag;
    if (how == Use::union_tag || how == Use::live_count) {
      type_.readers[member].insert(user);
    }
    // The bases' own accessors must not change it behind this type's back.
    Type* owner = &type_;
    for (; owner->is_inherited(member) && !type_.is_inherited(user); --member) {
      owner = &context_.model.types[owner->base];
      Node& inherited = owner->nodes[member - 1];
      inherited.is_shape = inherited.is_shape || how == Use::shape;
      inherited.is_lent = true;
    }
    return static_cast<NodeId>(&node - type_.nodes.data());
  }

  bool can_serve(NodeId member, Use how, NodeId user, Span span) {
    const Node& node = type_.nodes[member];
    const NodeId compartment = type_.compartment_of(member);
    const bool is_once_per_object = how == Use::shape || how == Use::subtype_tag;
    Diagnostic* error = nullptr;
    if (node.kind != Node::Kind::scalar || !is_integer(node.scalar)) {
      // A member whose type is faulty has been replaced by an empty struct.
      if (context_.failed && node.kind == Node::Kind::structure) {
        return false;
      }
      error = &context_.report(span, diag::kMemberNotInteger, node.name.text);
    } else if (is_once_per_object && compartment != kRoot) {
      error = &context_.report(span, diag::kShapeInCompartment, node.name.text);
    } else if (!type_.contains(compartment, user)) {
      error = &context_.report(span, diag::kMemberInOtherArm, node.name.text);
    } else {
      return true;
    }
    error->note(node.name.span, diag::kDeclaredHere, node.name.text);
    return false;
  }

  MemberLookup lookup_for(NodeId user, Use how, const Origin& origin) {
    return {.find = [=, this](const syntax::Path& path) -> std::optional<NodeId> {
              const std::optional<NodeId> member = members_.find(path, user, origin.boundary);
              return member ? std::optional(use(*member, how, user, syntax::span_of(path)))
                            : std::nullopt;
            },
            .suggest = [=, this](std::string_view name) { return suggest(name, origin); }};
  }

  [[nodiscard]] std::string_view suggest(std::string_view name, const Origin& origin) const {
    const std::string_view member = members_.suggest(name, origin.boundary);
    return member.empty() ? context_.declarations.symbols.suggest(Space::values, name, origin.scope,
                                                                  context_.model)
                          : member;
  }

  // `<name>`: a member if there is one, else a function.
  NodeId resolve_choice(const syntax::Selector& selector, Scalar storage, NodeId user,
                        const Origin& origin) {
    const std::optional<NodeId> member = members_.find(selector.path, user, origin.boundary);
    if (selector.is_derived) {
      context_.report(selector.span, diag::kMisplacedDerived);
    } else if (member && (selector.is_inline || !selector.storage.empty())) {
      context_.report(selector.span, diag::kMemberIsNoFunction, syntax::text_of(selector.path));
    } else if (member) {
      return use(*member, Use::shape, user, selector.span);
    } else if (selector.path.size() > 1) {
      report_unknown_member(selector.path.front(), origin);
    } else {
      return ask(selector, storage, user);
    }
    return kNone;
  }

  void report_unknown_member(const Name& name, const Origin& origin) {
    context_.report(name.span, diag::kUnknownMember, name.text)
        .suggest(members_.suggest(name.text, origin.boundary));
  }

  // `(name)`: always a member.
  NodeId resolve_tag(const syntax::Selector& selector, Use how, NodeId user, const Origin& origin) {
    const std::optional<NodeId> member = members_.find(selector.path, user, origin.boundary);
    if (selector.is_derived) {
      context_.report(selector.span, diag::kMisplacedDerived);
    } else if (!member) {
      report_unknown_member(selector.path.front(), origin);
    } else if (selector.is_inline || !selector.storage.empty()) {
      context_.report(selector.span, diag::kMemberIsNoFunction, syntax::text_of(selector.path));
    } else {
      return use(*member, how, user, selector.span);
    }
    return kNone;
  }

  void resolve_family(const syntax::Selector& selector) {
    if (!selector.is_derived) {
      type_.family = {.tag = resolve_tag(selector, Use::subtype_tag, kRoot, {})};
    } else if (selector.path.size() > 1 || !selector.storage.empty()) {
      context_.report(selector.span, diag::kBadFunctionName, syntax::text_of(selector.path));
    } else {
      type_.family = {.derived = c_function(selector.path.front(), selector.is_inline, context_)};
    }
  }

  // A bare name that names nothing is a function.
  [[nodiscard]] bool names_function(const Pending<syntax::Dimension>& dimension) {
    const syntax::Path* path = dimension.written->length->lone_path();
    if (path == nullptr || path->size() > 1 ||
        members_.find(*path, dimension.node, dimension.origin.boundary)) {
      return false;
    }
    const Symbols& symbols = context_.declarations.symbols;
    const auto names = [&](Space space) {
      return !symbols.candidates(space, *path, dimension.origin.scope, context_.model).empty();
    };
    return !names(Space::values) && !names(Space::types) && !symbols.is_lost(path->front().text) &&
           symbols.in_module(Space::values, dimension.origin.scope.module, path->front().text)
               .empty();
  }

  void resolve_dimension(const Pending<syntax::Dimension>& dimension) {
    const syntax::Dimension& written = *dimension.written;
    const NodeId node = dimension.node;
    Array& array = type_.arrays[type_.nodes[node].detail];
    const auto read = [](NodeId member) {
      return Formula{{FormulaTerm::Kind::member, {}, member}};
    };
    if (written.selector && written.selector->is_derived &&
        written.selector->span == written.span) {
      array.derived =
          c_function(written.selector->path.front(), written.selector->is_inline, context_);
    } else if (written.selector) {
      array.formula =
          read(resolve_choice(*written.selector, Scalar::usize, node, dimension.origin));
    } else if (names_function(dimension)) {
      const Name& name = written.length->paths.front().front();
      if (const std::string_view meant = suggest(name.text, dimension.origin); !meant.empty()) {
        context_.diagnostics.report(name.span, diag::kLengthTakenAsFunction, name.text, name.text)
            .suggest(meant);
      }
      array.formula = read(ask({.path = {name}}, Scalar::usize, node));
    } else if (auto formula = evaluate_formula(*written.length, 1,
                                               lookup_for(node, Use::shape, dimension.origin),
                                               dimension.origin.scope, context_)) {
      if (formula->size() == 1 && formula->front().kind == FormulaTerm::Kind::constant) {
        array.length = formula->front().value;
      } else {
        array.formula = std::move(*formula);
      }
    }
  }

  void resolve_live_count(const Pending<syntax::Attribute>& count) {
    auto formula = evaluate_formula(*count.written->argument, 0,
                                    lookup_for(count.node, Use::live_count, count.origin),
                                    count.origin.scope, context_);
    if (formula && type_.nodes[count.node].kind == Node::Kind::array) {
      type_.arrays[type_.nodes[count.node].detail].live = std::move(*formula);
    }
  }

  void resolve_union(const Pending<syntax::Type>& pending) {
    const syntax::Type::Parts& written = *pending.written->parts;
    Union& choice = type_.unions[type_.nodes[pending.node].detail];
    if (written.members.empty()) {
      context_.report(pending.written->name.span, diag::kUnionWithoutArms);
      return;
    }
    if (choice.kind == Union::Kind::untagged) {
      for (const syntax::Member& member : written.members) {
        if (is_labelled(member)) {
          context_.report(member.span, diag::kLabelOutsideTaggedUnion);
        }
      }
      return;
    }
    Scope scope = pending.origin.scope;
    const auto tag = members_.find(written.selector.path, pending.node, pending.origin.boundary);
    if (tag && *tag != kNone) {
      scope.preferred = type_.nodes[*tag].enumeration;
    }
    const std::map<Integer, Span> labels = label_arms(choice, *pending.written, scope);
    if (choice.kind == Union::Kind::tagged) {
      choice.tag = resolve_tag(written.selector, Use::union_tag, pending.node, pending.origin);
    } else {
      const Integer most = labels.empty() ? 0 : std::max(labels.rbegin()->first, Integer{0});
      const Scalar storage = narrowest_integer({0, most}).value_or(Scalar::u64);
      choice.tag = resolve_choice(written.selector, storage, pending.node, pending.origin);
    }
    if (choice.tag != kNone) {
      reject_unreachable_labels(choice, labels);
    }
  }

  static bool is_labelled(const syntax::Member& member) {
    return member.is_default || !member.labels.empty();
  }

  // Returns where each value was written.
  std::map<Integer, Span> label_arms(Union& choice, const syntax::Type& written, Scope scope) {
    const std::vector<syntax::Member>& members = written.parts->members;
    const bool has_labels = std::ranges::any_of(members, is_labelled);
    if (!has_labels && scope.preferred != kNone &&
        !context_.model.enumerations[scope.preferred].counts_from_zero) {
      context_.report(written.name.span, diag::kLabelsRequired,
                      context_.model.enumerations[scope.preferred].name.text);
    }
    std::map<Integer, Span> labels;
    std::optional<Span> fallback;
    for (std::size_t index = 0; index < members.size(); ++index) {
      const syntax::Member& member = members[index];
      Arm& arm = choice.arms[index];
      if (!has_labels) {
        arm.labels.emplace_back(index);
        labels.emplace(index, member.span);
      } else if (!is_labelled(member)) {
        context_.report(member.span, diag::kArmWithoutLabel);
      }
      arm.is_default = member.is_default;
      if (member.is_default && fallback) {
        context_.report(member.span, diag::kDuplicateLabel, "default")
            .note(*fallback, diag::kFirstHere);
      } else if (member.is_default) {
        fallback = member.span;
      }
      for (const syntax::Expression& label : member.labels) {
        add_label(arm, label, scope, labels);
      }
    }
    return labels;
  }

  void add_label(Arm& arm, const syntax::Expression& label, Scope scope,
                 std::map<Integer, Span>& labels) {
    const std::optional<Integer> value = evaluate_label(label, scope, context_);
    if (!value) {
      return;
    }
    arm.labels.push_back(*value);
    if (const auto [first, is_new] = labels.emplace(*value, label.span); !is_new) {
      context_
          .report(label.span, diag::kDuplicateLabel,
                  fmt::format("case {}", label.lone_path() != nullptr
                                             ? syntax::text_of(*label.lone_path())
                                             : fmt::format("{}", *value)))
          .note(first->second, diag::kFirstHere);
    }
  }

  void reject_unreachable_labels(const Union& choice, const std::map<Integer, Span>& labels) {
    Range range = range_of(type_.nodes[choice.tag], context_.target);
    if (choice.kind == Union::Kind::dynamic) {
      range = {0, std::min(range.most, Integer{context_.target.size_max()})};
    }
    for (const auto& [value, span] : labels) {
      if (!range.holds(value)) {
        context_.report(span, diag::kOutOfRange, "a value of this tag", range.least, range.most,
                        value);
        return;
      }
    }
  }

  TypeId id_;
  Type& type_;
  Context& context_;
  MemberIndex members_;
  std::map<std::pair<std::string_view, Scalar>, NodeId> asked_;
};

}  // namespace

void resolve_draft(TypeId id, const Draft& draft, Context& context) {
  Resolver(id, context).run(draft);
}

}  // namespace sde::check
