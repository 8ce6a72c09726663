#include "report/comparison.hpp"

#include <algorithm>
#include <span>

#include "layout/pieces.hpp"
#include "placement/place.hpp"

namespace sde::report {
namespace {

// Bounds the work for one type: each candidate costs one more placement.
constexpr std::size_t kMostCandidates = 8;
constexpr std::size_t kMostItems = 2000;

Pieces pieces_of(const Program& program, TypeId id) {
  const Type& type = program.model.types[id];
  const bool is_msb_first = type.endian.value_or(program.target.endian) == Endian::big;
  return collect_pieces(type, kRoot, Policy::compact, program.layouts[id].placements, is_msb_first);
}

// Advice is given only where `inline` is allowed, and would place these same pieces.
bool can_dissolve(const Node& member, const Program& program) {
  if (member.kind != Node::Kind::embedded || member.is_dynamic || member.pin ||
      member.raised_alignment > 1) {
    return false;
  }
  const Type& inner = program.model.types[member.type.id];
  const bool is_free =
      inner.nodes.size() < kMostItems &&
      std::ranges::none_of(inner.nodes, [](const Node& node) { return node.pin.has_value(); });
  return is_free && inner.policy == Policy::compact && inner.ctype.empty() && !inner.has_tracer &&
         inner.base == kNone && inner.root().raised_alignment == 1;
}

class Experiment {
 public:
  Experiment(const Program& program, TypeId id)
      : program_(program),
        type_(program.model.types[id]),
        layout_(program.layouts[id]),
        whole_(pieces_of(program, id)) {}

  [[nodiscard]] std::vector<NodeId> candidates() const {
    std::vector<NodeId> found;
    std::size_t items = whole_.nodes.size();
    for (const NodeId node : whole_.nodes) {
      if (!type_.is_inherited(node) && can_dissolve(type_.nodes[node], program_)) {
        items += program_.model.types[type_.nodes[node].type.id].nodes.size();
        found.push_back(node);
      }
    }
    return items <= kMostItems ? found : std::vector<NodeId>();
  }

  // The type's size, or its fixed part's, with these members dissolved.
  [[nodiscard]] Bytes size_with(const std::vector<NodeId>& dissolved) const {
    placement::Problem problem = whole_.problem;
    problem.items.clear();
    problem.granule = type_.is_dynamic()
                          ? layout_.placements[layout_.regions[0].tail[0]].alignment * 8
                          : layout_.alignment * 8;
    for (std::size_t index = 0; index < whole_.nodes.size(); ++index) {
      const placement::Item& item = whole_.problem.items[index];
      if (std::ranges::binary_search(dissolved, whole_.nodes[index])) {
        splice(problem, item,
               pieces_of(program_, type_.nodes[whole_.nodes[index]].type.id).problem);
      } else {
        problem.items.push_back(item);
      }
    }
    return round_up(placement::place(problem).end, problem.granule) / 8;
  }

 private:
  void splice(placement::Problem& problem, const placement::Item& replaced,
              const placement::Problem& inner) const {
    const auto first = static_cast<placement::ScopeId>(problem.scopes.size() - 1);
    const auto moved = [&](placement::ScopeId scope) {
      return scope == 0 ? replaced.scope : first + scope;
    };
    // Unions are numbered by their nodes, so each spliced type gets numbers past all others.
    const auto unions = static_cast<std::uint32_t>(type_.nodes.size() + first * kMostItems);
    for (const placement::Scope& scope : std::span(inner.scopes).subspan(1)) {
      problem.scopes.push_back({moved(scope.parent), unions + scope.union_id});
    }
    for (placement::Item item : inner.items) {
      item.scope = moved(item.scope);
      problem.items.push_back(item);
    }
  }

  const Program& program_;
  const Type& type_;
  const TypeLayout& layout_;
  Pieces whole_;
};

}  // namespace

Bulk bulk_of(const Type& type, const TypeLayout& layout, Policy policy) {
  const bool has_flexible_array = type.is_dynamic() && policy == Policy::c;
  return {has_flexible_array ? round_up(layout.size, layout.alignment) : layout.size,
          layout.size + layout.regions.front().worst_padding};
}

UnderC lay_out_as_c(const Program& program) {
  const Model& model = program.model;
  Layouts layouts(model.types.size());
  std::vector<std::optional<Bulk>> bulks(model.types.size());
  for (const TypeId id : model.type_order) {
    Diagnostics ignored;
    std::optional<TypeLayout> layout;
    try {
      layout = lay_out(model.types[id], Policy::c, model, layouts, program.target, ignored);
    } catch (const TooManyErrors&) {
      layout = std::nullopt;
    }
    bulks[id] = layout ? std::optional(bulk_of(model.types[id], *layout, Policy::c)) : std::nullopt;
    layouts[id] = std::move(layout).value_or(program.layouts[id]);
  }
  return {std::move(layouts), std::move(bulks)};
}

std::optional<InlineAdvice> advise_inlining(const Program& program, TypeId id) {
  const Type& type = program.model.types[id];
  const auto is_embedded = [](const Node& node) { return node.kind == Node::Kind::embedded; };
  if (type.policy != Policy::compact || type.is_single ||
      std::ranges::none_of(type.nodes, is_embedded)) {
    return std::nullopt;
  }
  const Experiment experiment(program, id);
  std::vector<NodeId> members = experiment.candidates();
  const Bytes least = members.empty() ? program.layouts[id].size : experiment.size_with(members);
  if (least >= program.layouts[id].size) {
    return std::nullopt;
  }
  // Keeps sealed whatever need not be dissolved for that size.
  for (std::size_t index = members.size() <= kMostCandidates ? members.size() : 0; index-- > 0;) {
    std::vector<NodeId> fewer = members;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
    if (experiment.size_with(fewer) <= least) {
      members = std::move(fewer);
    }
  }
  return InlineAdvice{std::move(members), program.layouts[id].size - least};
}

}  // namespace sde::report
