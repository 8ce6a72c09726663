#include "report/members.hpp"

#include <fmt/format.h>

namespace sde::report {

std::vector<NodeId> inner_regions(const Type& type, NodeId piece) {
  std::vector<NodeId> regions;
  if (type.nodes[piece].kind == Node::Kind::choice) {
    type.for_each_child(piece, [&](NodeId arm) { regions.push_back(arm); });
  } else if (const NodeId element = type.element_of(piece); !type.nodes[element].is_leaf()) {
    regions.push_back(element);
  }
  return regions;
}

std::string describe_arm(const Type& type, NodeId piece) {
  const NodeId compartment = type.compartment_of(piece);
  const NodeId parent = type.nodes[compartment].parent;
  if (parent == kNone || type.nodes[parent].kind != Node::Kind::choice) {
    return "";
  }
  const Arm& arm = type.arm_at(compartment);
  if (arm.is_default) {
    return "default";
  }
  return arm.labels.empty() ? fmt::format("arm {}", &arm - type.union_at(parent).arms.data())
                            : fmt::format("case {}", fmt::join(arm.labels, ", "));
}

EnumId enum_of(const Model& model, const WordArm& arm) {
  if (!arm.type.pointers.empty()) {
    return kNone;
  }
  if (arm.type.kind == ValueType::Kind::named) {
    return model.types[arm.type.id].nodes.back().enumeration;
  }
  return arm.type.kind == ValueType::Kind::enumeration ? arm.type.id : kNone;
}

}  // namespace sde::report
