#include "emit/frame.hpp"

#include "emit/sizes.hpp"
#include "emit/spelling.hpp"
#include "emit/values.hpp"
#include "layout/tail.hpp"

namespace sde::emit {

Frame::Frame(TypeId type_id, Context& shared)
    : context(shared),
      id(type_id),
      type(shared.model.types[id]),
      layout(shared.layouts[id]),
      object("sde_bytes(self)") {}

Frame::Frame(const Frame& around, NodeId embedded)
    : context(around.context),
      id(around.type.nodes[embedded].type.id),
      type(context.model.types[id]),
      layout(context.layouts[id]),
      object(around.address(embedded)),
      outer(&around),
      node_in_outer(embedded) {}

std::string Frame::Sum::text() const {
  return base + terms + plus(constant);
}

Frame::Sum Frame::region_start(NodeId node) const {
  const NodeId region = layout.region_of(node).node;
  for (const auto& [element, variable] : anchors_) {
    if (element == region) {
      return {variable};
    }
  }
  if (region == kRoot) {
    return {object};
  }
  const NodeId holder = type.nodes[region].parent;
  Sum sum = piece_start(holder);
  if (type.nodes[holder].kind == Node::Kind::array) {
    const std::string stride = stored_stride(*this, region);
    sum.terms += fmt::format(" + {}{}", index_of(holder), stride == "1" ? "" : " * " + stride);
  }
  return sum;
}

Frame::Sum Frame::piece_start(NodeId node) const {
  Sum sum = region_start(node);
  if (type.is_dissolved(node)) {
    return sum;
  }
  if (layout.placements[node].has_constant_offset) {
    sum.constant += layout.placements[node].byte_offset();
  } else {
    sum.terms += " + " + stored_offset(*this, node);
  }
  return sum;
}

std::string Frame::address(NodeId node, Integer displacement) const {
  Sum sum = piece_start(node);
  sum.constant += displacement;
  return sum.text();
}

std::string Frame::address_in_region(NodeId node, Bytes offset) const {
  Sum sum = region_start(node);
  sum.constant += offset;
  return sum.text();
}

std::optional<Bytes> Frame::constant_offset(NodeId node) const {
  std::optional<Bytes> offset = 0;
  for_each_enclosing(node, [&](const Frame& frame, NodeId piece) {
    const Placement& placement = frame.layout.placements[piece];
    if (offset && !frame.type.is_dissolved(piece)) {
      offset = placement.has_constant_offset ? std::optional(*offset + placement.byte_offset())
                                             : std::nullopt;
    }
  });
  return offset;
}

Bytes Frame::known_alignment(NodeId node) const {
  const Placement& placement = layout.placements[node];
  if (!placement.has_constant_offset) {
    return placement.alignment;
  }
  return std::min(layout.region_of(node).alignment, granule_of(placement.byte_offset()));
}

bool Frame::is_aligned(NodeId leaf) const {
  const Footprint natural = natural_footprint(type.nodes[leaf], context.layouts, context.target);
  return known_alignment(leaf) >= natural.alignment;
}

bool Frame::is_in_host_order(NodeId leaf) const {
  const Node& node = type.nodes[leaf];
  return node.kind != Node::Kind::scalar || !node.endian || node.endian == context.target.endian ||
         context.target.footprint(node.scalar).size == 1;
}

std::vector<std::string> Frame::indices(NodeId node) const {
  std::vector<std::string> names;
  for_each_enclosing(node, [&](const Frame& frame, NodeId inner) {
    if (inner != kRoot &&
        frame.type.nodes[frame.type.nodes[inner].parent].kind == Node::Kind::array) {
      names.push_back(fmt::format("i{}", names.size()));
    }
  });
  return names;
}

std::string Frame::index_of(NodeId array) const {
  return indices(array + 1).back();
}

Frame Frame::anchored(NodeId element, std::string variable) const {
  Frame copy = *this;
  copy.anchors_.emplace_back(element, std::move(variable));
  return copy;
}

std::string Frame::internal_name(std::string_view what, NodeId node) const {
  const Type* owner = &type;
  for (; owner->is_inherited(node); --node) {
    owner = &context.model.types[owner->base];
  }
  return fmt::format("sde_{}{}_{}", what, node, owner->c_name);
}

std::string arm_condition(const Union& choice, const Arm& arm, const std::string& tag) {
  std::vector<std::string> tests;
  if (!arm.is_default) {
    for (const Integer label : arm.labels) {
      tests.push_back(fmt::format("{} == {}", tag, literal(label)));
    }
    return tests.size() == 1 ? tests.front() : fmt::format("({})", join(tests, " || "));
  }
  for (const Arm& other : choice.arms) {
    if (other.is_default) {
      continue;
    }
    for (const Integer label : other.labels) {
      tests.push_back(fmt::format("{} != {}", tag, literal(label)));
    }
  }
  return join(tests, " && ");
}

std::string arm_condition(const Frame& frame, NodeId arm, bool any_alignment) {
  const NodeId parent = frame.type.nodes[arm].parent;
  if (parent == kNone || frame.type.nodes[parent].kind != Node::Kind::choice ||
      frame.type.is_union(parent, Union::Kind::untagged)) {
    return "";
  }
  const Union& choice = frame.type.union_at(parent);
  return arm_condition(choice, frame.type.arm_at(arm), load_tag(frame, choice.tag, any_alignment));
}

}  // namespace sde::emit
