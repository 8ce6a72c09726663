#include <utility>

#include "check/draft.hpp"
#include "diagnostics/catalog.hpp"

namespace sde::check {
namespace {

// Backwards, so that each node is complete before it is added to its parent.
void gather_upwards(Type& type, const Model& model) {
  for (auto id = static_cast<NodeId>(type.nodes.size()); id-- > 1;) {
    Node& node = type.nodes[id];
    if (node.kind == Node::Kind::array) {
      node.is_dynamic = node.is_dynamic || !type.array_at(id).has_constant_length();
      node.is_open_ended = node.is_open_ended || type.array_at(id).derived;
    } else if (node.kind == Node::Kind::embedded) {
      type.has_tracer = type.has_tracer || model.types[node.type.id].has_tracer;
      type.needs_tags = type.needs_tags || model.types[node.type.id].needs_tags;
    }
    node.is_dynamic = node.is_dynamic || type.is_union(id, Union::Kind::dynamic);
    node.holds_references = node.holds_references || node.tracer != kNone;
    type.has_tracer = type.has_tracer || node.tracer != kNone;

    Node& parent = type.nodes[node.parent];
    parent.is_dynamic = parent.is_dynamic || node.is_dynamic;
    parent.is_open_ended = parent.is_open_ended || node.is_open_ended;
    parent.holds_references = parent.holds_references || node.holds_references;
  }
}

void reject_misplaced_dynamic_member(const Type& type, NodeId id, Context& context) {
  const Node& node = type.nodes[id];
  const Node& parent = type.nodes[node.parent];
  if (parent.kind == Node::Kind::choice && type.is_dissolved(node.parent)) {
    context.report(node.name.span, diag::kDynamicInStaticUnion);
  } else if (node.is_open_ended && parent.kind == Node::Kind::array) {
    context.report(node.name.span, diag::kDerivedInArray);
  } else if (node.kind == Node::Kind::embedded && type.compartment_of(id) != kRoot &&
             !type.is_in_static_union(id)) {
    context.report(node.name.span, diag::kDynamicTypeInCompartment,
                   context.model.types[node.type.id].name.text);
  } else if (type.is_abstract && node.parent == kRoot) {
    context.report(node.name.span, diag::kDynamicAbstract, type.name.text);
  }
}

void reject_untraceable_reference(const Type& type, NodeId id, Context& context) {
  const auto has_tracer = [&](NodeId node) { return type.nodes[node].tracer != kNone; };
  const auto is_untagged = [&](NodeId node) { return type.is_union(node, Union::Kind::untagged); };
  if (!has_tracer(id) && type.find_ancestor(id, has_tracer) == kNone &&
      type.find_ancestor(id, is_untagged) != kNone) {
    context.report(type.nodes[id].name.span, diag::kReferenceInUntaggedUnion);
  }
}

void reject_misplaced_tracer(const Type& type, NodeId id, Context& context) {
  const auto repeats = [&](NodeId outer) {
    return type.nodes[outer].kind == Node::Kind::array || type.nodes[outer].tracer != kNone;
  };
  bool has_bytes = false;
  type.for_each_piece(id, [&](NodeId piece) { has_bytes = has_bytes || !type.nodes[piece].width; });
  if (!has_bytes || type.find_ancestor(id, repeats) != kNone) {
    context.report(type.functions[type.nodes[id].tracer].name.span, diag::kMisplacedTracer);
  }
}

void check_marked_members(const Type& type, const Draft& draft, Context& context) {
  for (const auto& [id, span] : draft.stored_offsets) {
    if (!type.nodes[id].is_dynamic || type.is_dissolved(id) || type.compartment_of(id) != kRoot) {
      context.report(span, diag::kMisplacedAttribute, "stored_offset",
                     "dynamic members outside arrays and unions");
    }
  }
  for (const auto& count : draft.live_counts) {
    const Node& node = type.nodes[count.node];
    if (node.kind != Node::Kind::array || !node.holds_references || node.tracer != kNone) {
      context.report(count.written->span, diag::kMisplacedAttribute, "live",
                     "arrays that hold references and have no '@trace'");
    }
  }
}

// The order of a packed type is usually that of a format, so a change to it should be seen.
void warn_of_members_that_move(const Type& type, Context& context) {
  NodeId first_dynamic = kNone;
  bool has_warned = false;
  type.for_each_piece(kRoot, [&](NodeId id) {
    const Node& node = type.nodes[id];
    if (node.is_dynamic) {
      first_dynamic = std::min(first_dynamic, id);
    } else if (first_dynamic != kNone && !node.is_hidden && !node.is_padding() &&
               !std::exchange(has_warned, true)) {
      context.diagnostics.report(node.name.span, diag::kFixedMemberMovesUp, type.path(id),
                                 type.path(first_dynamic));
    }
  });
}

}  // namespace

void check_nesting(Type& type, const Draft& draft, Context& context) {
  gather_upwards(type, context.model);
  for (NodeId id = 1; id < type.nodes.size(); ++id) {
    const Node& node = type.nodes[id];
    if (node.is_dynamic) {
      reject_misplaced_dynamic_member(type, id, context);
    }
    if (node.is_leaf() && node.holds_references) {
      reject_untraceable_reference(type, id, context);
    }
    if (node.tracer != kNone) {
      reject_misplaced_tracer(type, id, context);
    }
    if (node.kind == Node::Kind::embedded && context.model.types[node.type.id].needs_tags &&
        type.is_in_static_union(id)) {
      context.report(node.name.span, diag::kTaggedSubtypeInUnion,
                     context.model.types[node.type.id].name.text);
    }
  }
  check_marked_members(type, draft, context);
  if (type.has_own_policy && type.policy == Policy::packed && type.is_dynamic()) {
    warn_of_members_that_move(type, context);
  }
}

}  // namespace sde::check
