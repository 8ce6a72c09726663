#include "layout/layout.hpp"

#include <algorithm>
#include <stdexcept>

#include "diagnostics/catalog.hpp"
#include "layout/pieces.hpp"
#include "layout/sequence.hpp"
#include "layout/tail.hpp"
#include "placement/place.hpp"
#include "placement/verify.hpp"

namespace sde {
namespace {

class TypeLayouter {
 public:
  TypeLayouter(const Type& type, Policy policy, const Model& model, const Layouts& layouts,
               const Target& target, Diagnostics& diagnostics)
      : type_(type),
        policy_(policy),
        model_(model),
        layouts_(layouts),
        target_(target),
        diagnostics_(diagnostics) {}

  std::optional<TypeLayout> run() {
    assign_regions();
    // Backwards, so that each element and arm is laid out before what holds it.
    for (auto node = static_cast<NodeId>(type_.nodes.size()); node-- > 0;) {
      if (type_.is_inherited(node)) {
        inherit(node);
      } else if (!measure_piece(node) || (type_.starts_region(node) && !lay_out_region(node))) {
        return std::nullopt;
      }
    }
    const Region& root = result_.regions.front();
    result_.alignment = root.alignment;
    result_.size =
        type_.is_dynamic() ? root.fixed_size : std::max(root.static_stride(), root.alignment);
    result_.is_minimal = std::ranges::all_of(result_.regions, &Region::is_minimal);
    if (!fits(kRoot, result_.size)) {
      return std::nullopt;
    }
    return std::move(result_);
  }

 private:
  void assign_regions() {
    result_.placements.resize(type_.nodes.size());
    for (NodeId node = 0; node < type_.nodes.size(); ++node) {
      if (type_.starts_region(node)) {
        place(node).region = static_cast<std::uint32_t>(result_.regions.size());
        result_.regions.push_back({.node = node});
      } else {
        place(node).region = place(type_.nodes[node].parent).region;
      }
    }
  }

  Placement& place(NodeId node) { return result_.placements[node]; }

  void inherit(NodeId node) {
    const TypeLayout& base = layouts_[type_.base];
    const std::uint32_t region = place(node).region;
    place(node) = base.placements[node - 1];
    place(node).region = region;
    if (node == 1) {
      place(node).alignment = base.alignment;
    } else if (type_.starts_region(node)) {
      result_.regions[region] = base.region_of(node - 1);
      result_.regions[region].node = node;
    }
  }

  bool fits(NodeId node, Integer size) {
    if (size <= target_.largest_object()) {
      return true;
    }
    const Span span = node == kRoot ? type_.name.span : type_.nodes[node].name.span;
    diagnostics_.report(span, diag::kTooLarge, type_.name.text, target_.name,
                        target_.largest_object());
    return false;
  }

  [[nodiscard]] bool is_msb_first(std::optional<Endian> endian) const {
    const Endian otherwise = policy_ == Policy::packed ? Endian::little : target_.endian;
    return endian.value_or(otherwise) == Endian::big;
  }

  // A collector needs references and subtypes aligned, and a type that is only another name for a
  // scalar, an opaque or a type is packed only if it asks for that itself.
  [[nodiscard]] bool loses_alignment(const Node& leaf) const {
    const bool is_whole_type = type_.is_single && leaf.parent == kRoot;
    const bool has_tags =
        leaf.kind == Node::Kind::embedded && model_.types[leaf.type.id].needs_tags;
    return policy_ == Policy::packed && !leaf.holds_references && !has_tags &&
           leaf.kind != Node::Kind::word && (!is_whole_type || type_.has_own_policy);
  }

  // A struct that has only dynamic members passes its `@align` and `@at` to the first of them.
  [[nodiscard]] Demands demands_on(NodeId dynamic) const {
    Demands demands{type_.nodes[dynamic].raised_alignment, type_.nodes[dynamic].pin};
    for (NodeId outer = dynamic - 1;
         outer != kRoot && type_.nodes[outer + 1].parent == outer && type_.is_dissolved(outer);
         --outer) {
      bool is_all_dynamic = true;
      type_.for_each_piece(outer, [&](NodeId piece) {
        is_all_dynamic = is_all_dynamic && type_.nodes[piece].is_dynamic;
      });
      if (is_all_dynamic) {
        demands.alignment = std::max(demands.alignment, type_.nodes[outer].raised_alignment);
        demands.pin = demands.pin ? demands.pin : type_.nodes[outer].pin;
      }
    }
    return demands;
  }

  bool measure_piece(NodeId node) {
    const Node& member = type_.nodes[node];
    if (type_.is_dissolved(node)) {
      return true;
    }
    Placement& placement = place(node);
    Integer size = 0;
    if (member.width) {
      placement.size = *member.width;
      placement.is_msb_first = is_msb_first(member.endian);
    } else if (member.is_leaf()) {
      const Footprint natural = natural_footprint(member, layouts_, target_);
      if (member.is_dynamic && natural.alignment > 1 && loses_alignment(member)) {
        diagnostics_.report(member.name.span, diag::kPackedHoldsAlignedDynamic,
                            model_.types[member.type.id].name.text);
        return false;
      }
      size = natural.size;
      placement.alignment = loses_alignment(member) ? 1 : natural.alignment;
    } else {
      type_.for_each_child(node, [&](NodeId child) {
        placement.alignment = std::max(placement.alignment, result_.region_of(child).alignment);
      });
      if (member.kind == Node::Kind::array) {
        size = Integer{result_.region_of(node + 1).static_stride()} * type_.array_at(node).length;
      }
    }
    if (!compiler_may_ignore_alignment(member, policy_)) {
      placement.alignment =
          std::max(placement.alignment,
                   member.is_dynamic ? demands_on(node).alignment : member.raised_alignment);
    }
    if (!member.width && !member.is_dynamic) {
      placement.size = static_cast<Bits>(size) * 8;
    }
    return fits(node, size);
  }

  bool lay_out_region(NodeId node) {
    Pieces pieces =
        collect_pieces(type_, node, policy_, result_.placements, is_msb_first(type_.endian));
    Region& region = result_.regions[place(node).region];
    if (!pins_are_aligned(pieces) || !total_fits(node, pieces.problem)) {
      return false;
    }
    std::vector<TailMember> tail = tail_of(node);
    region.alignment = own_alignment(node, pieces.problem, tail);
    // Subtypes and dynamic members use what would be tail padding.
    const bool uses_tail =
        !tail.empty() || (node == kRoot && type_.is_abstract) ||
        (node != kRoot && type_.nodes[type_.nodes[node].parent].kind == Node::Kind::choice);
    pieces.problem.granule = uses_tail ? 8 : region.alignment * 8;

    const std::optional<std::vector<Bits>> offsets = policy_ == Policy::compact
                                                         ? arrange_freely(region, pieces)
                                                         : arrange_in_order(region, pieces);
    if (!offsets || !add_tail(region, std::move(tail))) {
      return false;
    }
    if (const auto fault = find_violation(pieces.problem, *offsets, region.fixed_size * 8)) {
      throw std::logic_error(
          fmt::format("the layout of '{}' fails its check: {}", type_.name.text, *fault));
    }
    return fits(node, region.fixed_size);
  }

  Bytes own_alignment(NodeId node, const placement::Problem& problem,
                      const std::vector<TailMember>& tail) {
    Bytes alignment = type_.nodes[node].raised_alignment;
    if (node == kRoot && type_.base != kNone) {
      alignment = std::max(alignment, layouts_[type_.base].alignment);
    }
    for (const placement::Item& item : problem.items) {
      alignment = std::max(alignment, item.alignment / 8);
    }
    for (const TailMember& member : tail) {
      alignment = std::max(alignment, member.alignment);
    }
    return alignment;
  }

  // Keeps the placer's arithmetic from overflowing.
  bool total_fits(NodeId node, const placement::Problem& problem) {
    Integer total = 0;
    for (const placement::Item& item : problem.items) {
      total += Integer{item.size} + item.alignment + item.pin.value_or(0);
    }
    return total < placement::kMaxBits || fits(node, total);
  }

  bool pin_is_aligned(NodeId node, Bytes pin, Bytes alignment) {
    if (pin % alignment != 0) {
      diagnostics_.report(type_.nodes[node].name.span, diag::kPinMisaligned, pin, alignment);
    }
    return pin % alignment == 0;
  }

  bool pins_are_aligned(const Pieces& pieces) {
    bool aligned = true;
    for (std::size_t index = 0; index < pieces.nodes.size(); ++index) {
      const placement::Item& item = pieces.problem.items[index];
      if (item.pin && item.alignment > 8) {
        aligned = pin_is_aligned(pieces.nodes[index], *item.pin / 8, item.alignment / 8) && aligned;
      }
    }
    return aligned;
  }

  bool pins_are_apart(const placement::Problem& problem, const Pieces& pieces) {
    const auto conflict = placement::find_pin_conflict(problem);
    if (conflict) {
      const NodeId first = pieces.nodes[conflict->first];
      const NodeId second = pieces.nodes[conflict->second];
      const std::string other = type_.is_inherited(first)
                                    ? std::string(model_.types[type_.base].name.text)
                                    : type_.path(first);
      diagnostics_
          .report(type_.nodes[second].name.span, diag::kPinsOverlap, type_.path(second), other)
          .note(type_.nodes[first].name.span, diag::kDeclaredHere, other);
    }
    return !conflict;
  }

  std::optional<std::vector<Bits>> arrange_freely(Region& region, const Pieces& pieces) {
    if (!pins_are_apart(pieces.problem, pieces)) {
      return std::nullopt;
    }
    placement::Solution solution = placement::place(pieces.problem);
    for (std::size_t index = 0; index < pieces.nodes.size(); ++index) {
      place(pieces.nodes[index]).offset = solution.offsets[index];
    }
    region.fixed_size = round_up(solution.end, 8) / 8;
    region.is_minimal = solution.minimal;
    return std::move(solution.offsets);
  }

  std::optional<std::vector<Bits>> arrange_in_order(Region& region, const Pieces& pieces) {
    const bool base_has_bytes =
        type_.base != kNone && layouts_[type_.base].regions[0].fixed_size > 0;
    const Bytes base_size = base_has_bytes ? layouts_[type_.base].size : 0;
    const Extent extent =
        place_in_sequence(type_, region.node, policy_, base_size, target_, result_.placements);
    region.fixed_size = round_up(extent.end, 8) / 8;
    region.alignment = std::max(region.alignment, extent.alignment);

    bool has_pins = false;
    for (NodeId node = region.node; node < type_.nodes[region.node].end; ++node) {
      const std::optional<Bytes>& pin = type_.nodes[node].pin;
      has_pins = has_pins || pin;
      if (pin && type_.is_dissolved(node) && !pin_is_aligned(node, *pin, place(node).alignment)) {
        return std::nullopt;
      }
    }
    std::vector<Bits> offsets;
    placement::Problem as_placed = pieces.problem;
    bool has_padding = false;
    for (std::size_t index = 0; index < pieces.nodes.size(); ++index) {
      const NodeId node = pieces.nodes[index];
      placement::Item& item = as_placed.items[index];
      item.pin = type_.is_inherited(node) ? item.pin : place(node).offset;
      offsets.push_back(item.pin.value_or(0));
      has_padding = has_padding || type_.nodes[node].is_padding();
    }
    const Bits least = round_up(least_conceivable_end(pieces.problem), pieces.problem.granule);
    const Bytes size =
        type_.nodes[region.node].is_dynamic ? region.fixed_size : region.static_stride();
    region.is_minimal = !has_padding && size * 8 <= least;
    return !has_pins || pins_are_apart(as_placed, pieces) ? std::optional(offsets) : std::nullopt;
  }

  std::vector<TailMember> tail_of(NodeId region) {
    std::vector<TailMember> tail;
    if (!type_.nodes[region].is_dynamic) {
      return tail;
    }
    type_.for_each_piece(region, [&](NodeId node) {
      const Node& member = type_.nodes[node];
      if (member.is_dynamic) {
        tail.push_back({.node = node,
                        .alignment = place(node).alignment,
                        .granule = size_granule(node),
                        .pin = demands_on(node).pin,
                        .must_be_last = member.is_open_ended});
      }
    });
    return tail;
  }

  bool add_tail(Region& region, std::vector<TailMember> tail) {
    if (policy_ == Policy::compact) {
      order_for_least_padding(tail, region.fixed_size);
    }
    for (const TailMember& member : tail) {
      const Node& node = type_.nodes[member.node];
      if (member.must_be_last && &member != &tail.back()) {
        diagnostics_.report(node.name.span, diag::kDerivedNotLast);
        return false;
      }
      if (member.pin && (&member != &tail.front() || *member.pin < region.fixed_size)) {
        diagnostics_.report(node.name.span, diag::kDynamicPinImpossible);
        return false;
      }
      if (member.pin && !pin_is_aligned(member.node, *member.pin, member.alignment)) {
        return false;
      }
      region.fixed_size = member.pin.value_or(region.fixed_size);
    }
    place_tail(tail, region, result_.placements);
    if (region.fixed_size == 0 && tail.size() == 1) {
      const Node& only = type_.nodes[tail.front().node];
      region.is_tight = !only.is_leaf() && demands_on(tail.front().node).alignment == 1;
    }
    return true;
  }

  Bytes size_granule(NodeId node) {
    const Node& member = type_.nodes[node];
    if (member.kind == Node::Kind::embedded) {
      return layouts_[member.type.id].regions.front().granule;
    }
    if (member.kind == Node::Kind::array) {
      const Array& array = type_.array_at(node);
      const Bytes count =
          array.has_constant_length() ? granule_of(array.length) : granule_of(array.formula);
      return granule_of(count * stride_granule(node + 1));
    }
    Bytes granule = granule_of(0);
    type_.for_each_child(
        node, [&](NodeId arm) { granule = std::min(granule, result_.region_of(arm).granule); });
    return granule;
  }

  Bytes stride_granule(NodeId element) {
    const Region& region = result_.region_of(element);
    if (region.tail.empty()) {
      return granule_of(region.static_stride());
    }
    return region.is_tight ? region.granule : std::max(region.granule, region.alignment);
  }

  const Type& type_;
  Policy policy_;
  const Model& model_;
  const Layouts& layouts_;
  const Target& target_;
  Diagnostics& diagnostics_;
  TypeLayout result_;
};

}  // namespace

std::vector<NodeId> pieces_by_address(const Type& type, const TypeLayout& layout, NodeId region) {
  std::vector<NodeId> pieces;
  type.for_each_piece(region, [&](NodeId piece) {
    if (!type.nodes[piece].is_padding()) {
      pieces.push_back(piece);
    }
  });
  std::ranges::stable_sort(pieces, {},
                           [&](NodeId piece) { return address_order(type, layout, piece); });
  return pieces;
}

Range range_of(const Node& member, const Target& target) {
  return range_of(member.scalar,
                  member.width ? Bits{*member.width} : target.footprint(member.scalar).size * 8);
}

Footprint natural_footprint(const Node& leaf, const Layouts& layouts, const Target& target) {
  switch (leaf.kind) {
    case Node::Kind::opaque:
      return {leaf.opaque_size, leaf.type_alignment};
    case Node::Kind::embedded:
      return {layouts[leaf.type.id].size, layouts[leaf.type.id].alignment};
    default:
      return target.footprint(leaf.scalar);
  }
}

std::optional<TypeLayout> lay_out(const Type& type, Policy policy, const Model& model,
                                  const Layouts& layouts, const Target& target,
                                  Diagnostics& diagnostics) {
  return TypeLayouter(type, policy, model, layouts, target, diagnostics).run();
}

}  // namespace sde
