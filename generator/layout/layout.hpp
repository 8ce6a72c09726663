#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "layout/target.hpp"
#include "model/model.hpp"

namespace sde {

// Where one node lies within its region. Dissolved structs and unions have no place of their own.
struct Placement {
  // For a dynamic node, only if `has_constant_offset`. Bit 0 of a byte is the least significant
  // unless `is_msb_first`.
  Bits offset = 0;
  // Zero for a dynamic node.
  Bits size = 0;
  // What its address is a multiple of.
  Bytes alignment = 1;
  // Indexes the type's regions.
  std::uint32_t region = 0;
  // A dynamic node's index in its region's tail.
  std::uint32_t rank = 0;
  bool has_constant_offset = true;
  // The offset of a dynamic node must be rounded up: what comes before may end anywhere.
  bool needs_padding = false;
  bool is_msb_first = false;

  [[nodiscard]] Bytes byte_offset() const { return offset / 8; }
};

// What is laid out by itself: a type, an array's element, or a dynamic union's arm.
struct Region {
  NodeId node = kRoot;
  // Up to the last byte in use, or to where the first dynamic member begins.
  Bytes fixed_size = 0;
  Bytes alignment = 1;
  // The dynamic members, in the order of their addresses.
  std::vector<NodeId> tail;
  // The most padding that any shape puts between the dynamic members.
  Bytes worst_padding = 0;
  // The size is a multiple of this, whatever the shape.
  Bytes granule = 1;
  // It holds one dynamic union or array and nothing else. As an element it then has that member's
  // stride, which is as tight as the chosen arm allows.
  bool is_tight = false;
  bool is_minimal = true;

  [[nodiscard]] Bytes static_stride() const { return round_up(fixed_size, alignment); }
};

struct TypeLayout {
  // One for each node.
  std::vector<Placement> placements;
  // The root's is first.
  std::vector<Region> regions;
  // `sizeof`, or for a dynamic type the fixed part's size.
  Bytes size = 0;
  Bytes alignment = 1;
  bool is_minimal = false;

  // The region that the node starts.
  [[nodiscard]] const Region& region_of(NodeId node) const {
    return regions[placements[node].region];
  }
};

// Indexed by type.
using Layouts = std::vector<TypeLayout>;

// All that headers and reports are made from.
struct Program {
  Model model;
  Layouts layouts;
  Target target;
};

// `layouts` holds those of the type's base and of the types that it embeds. The verifier has
// passed whatever this returns.
std::optional<TypeLayout> lay_out(const Type& type, Policy policy, const Model& model,
                                  const Layouts& layouts, const Target& target,
                                  Diagnostics& diagnostics);

// Sorts the pieces of one region by address.
inline auto address_order(const Type& type, const TypeLayout& layout, NodeId piece) {
  const Placement& place = layout.placements[piece];
  return std::tuple<bool, std::uint32_t, Bits>(type.nodes[piece].is_dynamic, place.rank,
                                               place.offset);
}

// A region's pieces in the order of their addresses. Padding is left out.
std::vector<NodeId> pieces_by_address(const Type& type, const TypeLayout& layout, NodeId region);

// The values that an integer member holds.
Range range_of(const Node& member, const Target& target);

// A leaf's own size and alignment, before attributes and policy.
Footprint natural_footprint(const Node& leaf, const Layouts& layouts, const Target& target);

}  // namespace sde
