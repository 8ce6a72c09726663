#include "layout/pieces.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "layout/bit_range.hpp"

namespace sde {
namespace {

using placement::ScopeId;

class Collector {
 public:
  Collector(const Type& type, Policy policy, const std::vector<Placement>& placements,
            bool is_msb_first)
      : type_(type), policy_(policy), placements_(placements), is_msb_first_(is_msb_first) {}

  Pieces collect(NodeId region) {
    pieces_.nodes.reserve(type_.nodes[region].end - region);
    pieces_.problem.items.reserve(pieces_.nodes.capacity());
    Demands none;
    add(region, placement::kRootScope, false, none);
    return std::move(pieces_);
  }

 private:
  void add(NodeId node, ScopeId scope, bool is_hot, Demands& demands) {
    const Node& member = type_.nodes[node];
    is_hot = is_hot || member.is_hot;
    if (type_.is_inherited(node)) {
      add_base();
      return;
    }
    if (!type_.is_dissolved(node)) {
      const bool takes_room = policy_ == Policy::compact ? !member.is_padding() : member.width != 0;
      if (!member.is_dynamic && takes_room) {
        add_item(node, scope, is_hot, std::exchange(demands, {}));
      }
      return;
    }
    // In sequence, a struct has a start of its own, and the sequencer aligns and pins that.
    if (policy_ == Policy::compact && node != kRoot) {
      demands.alignment = std::max(demands.alignment, member.raised_alignment);
      demands.pin = member.pin ? member.pin : demands.pin;
    }
    type_.for_each_child(node, [&](NodeId child) {
      if (member.kind == Node::Kind::structure) {
        add(child, scope, is_hot, demands);
        return;
      }
      Demands of_arm = demands;
      pieces_.problem.scopes.push_back({.parent = scope, .union_id = node});
      add(child, static_cast<ScopeId>(pieces_.problem.scopes.size() - 1), is_hot, of_arm);
    });
    demands = {};
  }

  void add_item(NodeId node, ScopeId scope, bool is_hot, const Demands& demands) {
    const Node& member = type_.nodes[node];
    const Placement& place = placements_[node];
    placement::Item item{.size = place.size, .scope = scope, .hot = is_hot};
    const Bytes alignment = std::max(place.alignment, demands.alignment);
    item.alignment = member.width && alignment == 1 ? 1 : alignment * 8;
    if (const std::optional<Bytes> pin = member.pin ? member.pin : demands.pin) {
      item.pin = *pin * 8;
    }
    if (policy_ == Policy::compact && is_numbered_otherwise(node)) {
      item.size = round_up(item.size, 8);
      item.alignment = std::max<Bits>(item.alignment, 8);
    }
    pieces_.problem.items.push_back(item);
    pieces_.nodes.push_back(node);
  }

  void add_base() {
    std::vector<BitRange> taken;
    type_.for_each_piece(1, [&](NodeId node) {
      const Placement& place = placements_[node];
      const BitRange bits{place.offset, place.offset + place.size};
      if (!type_.nodes[node].is_padding()) {
        taken.push_back(is_numbered_otherwise(node) ? whole_bytes(bits) : bits);
      }
    });
    for (const BitRange& range : merged(std::move(taken))) {
      pieces_.problem.items.push_back({.size = range.end - range.begin, .pin = range.begin});
      pieces_.nodes.push_back(1);
    }
  }

  // Bits are numbered one way in a region, so a field that is numbered the other way can share no
  // byte with its neighbours.
  [[nodiscard]] bool is_numbered_otherwise(NodeId node) const {
    return type_.nodes[node].width && placements_[node].is_msb_first != is_msb_first_;
  }

  const Type& type_;
  Policy policy_;
  const std::vector<Placement>& placements_;
  bool is_msb_first_;
  Pieces pieces_;
};

}  // namespace

Pieces collect_pieces(const Type& type, NodeId region, Policy policy,
                      const std::vector<Placement>& placements, bool is_msb_first) {
  return Collector(type, policy, placements, is_msb_first).collect(region);
}

Bits least_conceivable_end(const placement::Problem& problem) {
  std::vector<Bits> weights(problem.scopes.size());
  for (const placement::Item& item : problem.items) {
    weights[item.scope] += item.size;
  }
  // A union weighs as much as its heaviest arm. Children follow their parents, so each scope is
  // complete by the time that it is reached from the end.
  std::unordered_map<std::uint32_t, Bits> heaviest;
  for (std::size_t scope = weights.size() - 1; scope > 0; --scope) {
    Bits& so_far = heaviest[problem.scopes[scope].union_id];
    const Bits weight = std::max(so_far, weights[scope]);
    weights[problem.scopes[scope].parent] += weight - std::exchange(so_far, weight);
  }
  return weights.front();
}

}  // namespace sde
