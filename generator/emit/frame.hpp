#pragma once

#include <string>
#include <vector>

#include "emit/context.hpp"

namespace sde::emit {

// One object of a named type, as a generated function sees it: the whole object `self`, or one that
// is embedded in it. The index of each array around a node is a variable i0, i1…, outermost first.
// Everything here is a C expression without side effects.
class Frame {
 public:
  Frame(TypeId type_id, Context& shared);
  // The object that an embedded node of `around` is.
  Frame(const Frame& around, NodeId embedded);

  Context& context;
  const TypeId id;
  const Type& type;
  const TypeLayout& layout;
  // A `char *` to the object.
  const std::string object;
  // Null for the whole object.
  const Frame* const outer = nullptr;
  const NodeId node_in_outer = kNone;

  // A `char *` to a piece's first byte, or to the start of a region.
  [[nodiscard]] std::string address(NodeId node, Integer displacement = 0) const;
  // The same, some bytes into the region that holds the node.
  [[nodiscard]] std::string address_in_region(NodeId node, Bytes offset) const;
  // The offset from the object's start, with each index at 0, if no shape changes it.
  [[nodiscard]] std::optional<Bytes> constant_offset(NodeId node) const;
  // What the address of a piece is always a multiple of.
  [[nodiscard]] Bytes known_alignment(NodeId node) const;
  [[nodiscard]] bool is_aligned(NodeId leaf) const;
  [[nodiscard]] bool is_in_host_order(NodeId leaf) const;

  [[nodiscard]] std::string index_of(NodeId array) const;
  [[nodiscard]] std::vector<std::string> indices(NodeId node) const;
  // A copy whose addresses in that element start from a variable.
  [[nodiscard]] Frame anchored(NodeId element, std::string variable) const;

  // The internal name of something that belongs to a node. An inherited node has its base's.
  [[nodiscard]] std::string internal_name(std::string_view what, NodeId node) const;

  // Visits the node and what lies around it, outermost first, from the whole object down.
  template <typename Visit>
  void for_each_enclosing(NodeId node, const Visit& visit) const {
    if (node != kRoot) {
      for_each_enclosing(type.nodes[node].parent, visit);
    } else if (outer != nullptr) {
      outer->for_each_enclosing(node_in_outer, visit);
    }
    visit(*this, node);
  }

 private:
  struct Sum {
    std::string base;
    Integer constant = 0;
    std::string terms;

    [[nodiscard]] std::string text() const;
  };

  [[nodiscard]] Sum region_start(NodeId node) const;
  [[nodiscard]] Sum piece_start(NodeId node) const;

  std::vector<std::pair<NodeId, std::string>> anchors_;
};

// The condition that an arm of a tagged or dynamic union is the active one; empty for any other
// node. `any_alignment` reads the tag so that the object may be misaligned.
std::string arm_condition(const Frame& frame, NodeId arm, bool any_alignment = false);
// The same for a tag that is already read.
std::string arm_condition(const Union& choice, const Arm& arm, const std::string& tag);

}  // namespace sde::emit
