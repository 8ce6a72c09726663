#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "report/comparison.hpp"
#include "report/members.hpp"
#include "report/report.hpp"

namespace sde::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;

Json number(Integer value) {
  return value < 0 ? Json(static_cast<std::int64_t>(value))
                   : Json(static_cast<std::uint64_t>(value));
}

class TypeReport {
 public:
  TypeReport(const Program& program, TypeId id)
      : program_(program), type_(program.model.types[id]), layout_(program.layouts[id]) {}

  [[nodiscard]] Json describe(const std::optional<Bulk>& under_c) const {
    const Model& model = program_.model;
    Json report = {{"name", model.qualified(type_)},
                   {"size", bulk_of(type_, layout_, type_.policy).size},
                   {"align", layout_.alignment},
                   {"dynamic", type_.is_dynamic()},
                   {"minimal", layout_.is_minimal},
                   {"layout", name_of(type_.policy)},
                   {"c_size", under_c ? Json(under_c->size) : Json()}};
    if (type_.is_abstract) {
      report["abstract"] = true;
    }
    if (type_.base != kNone) {
      report["base"] = model.qualified(model.types[type_.base]);
    }
    if (type_.case_value) {
      report["case"] = number(*type_.case_value);
    }
    if (type_.word) {
      report["word"] = word_arms();
    }
    report["members"] = Json::array();
    add_members(report["members"], kRoot, 0);
    return report;
  }

 private:
  [[nodiscard]] Json word_arms() const {
    Json arms = Json::array();
    for (const WordArm& arm : type_.word->arms) {
      arms.push_back({{"name", arm.name.text},
                      {"type", program_.model.describe(arm)},
                      {"mask", arm.mask},
                      {"tag", arm.tag},
                      {"shift", arm.shift},
                      {"width", arm.width}});
    }
    return arms;
  }

  // A dynamic union's arms are listed in its place. `start` is the region's offset, if constant.
  void add_members(Json& members, NodeId region, const std::optional<Bytes>& start) const {
    for (const NodeId piece : pieces_by_address(type_, layout_, region)) {
      const Placement& place = layout_.placements[piece];
      const std::optional<Bytes> offset = start && place.has_constant_offset
                                              ? std::optional(*start + place.byte_offset())
                                              : std::nullopt;
      if (type_.nodes[piece].kind != Node::Kind::choice) {
        members.push_back(describe_piece(piece, offset));
        continue;
      }
      for (const NodeId arm : inner_regions(type_, piece)) {
        add_members(members, arm, offset);
      }
    }
  }

  [[nodiscard]] Json describe_piece(NodeId piece, const std::optional<Bytes>& offset) const {
    const Node& node = type_.nodes[piece];
    const Placement& place = layout_.placements[piece];
    const Bytes size = round_up(place.offset % 8 + place.size, 8) / 8;
    Json member = {{"path", describe_member(type_, piece)},
                   {"type", program_.model.describe(type_, piece)},
                   {"offset", offset ? Json(*offset) : Json()},
                   {"size", node.is_dynamic ? Json() : Json(size)},
                   {"align", place.alignment}};
    if (node.width) {
      member["bit"] = place.offset % 8;
      member["width"] = *node.width;
      member["bit_order"] = place.is_msb_first ? "msb" : "lsb";
    }
    if (const Node& element = type_.nodes[type_.element_of(piece)];
        element.is_leaf() && element.endian) {
      member["endian"] = element.endian == Endian::big ? "big" : "little";
    }
    if (node.is_hidden) {
      member["hidden"] = true;
    }
    if (Json arms = arms_around(piece); !arms.empty()) {
      member["arms"] = std::move(arms);
    }
    if (node.kind == Node::Kind::array) {
      add_array(member, piece);
    }
    return member;
  }

  void add_array(Json& member, NodeId array) const {
    const NodeId element = type_.element_of(array);
    for (NodeId dimension = array; dimension < element; ++dimension) {
      const Array& about = type_.array_at(dimension);
      member["lengths"].push_back(
          about.has_constant_length() ? Json(about.length) : Json(describe_length(type_, about)));
    }
    const Region& region = layout_.region_of(element);
    member["stride"] = region.tail.empty() ? Json(region.static_stride()) : Json();
    if (!type_.nodes[element].is_leaf()) {
      member["members"] = Json::array();
      add_members(member["members"], element, 0);
    }
  }

  // Outermost first, as far as the array element or the type that holds the piece.
  [[nodiscard]] Json arms_around(NodeId piece) const {
    Json arms = Json::array();
    for (NodeId node = type_.compartment_of(piece); node != kRoot;) {
      const NodeId parent = type_.nodes[node].parent;
      if (type_.nodes[parent].kind == Node::Kind::array) {
        break;
      }
      const Union& choice = type_.union_at(parent);
      const Arm& arm = type_.arm_at(node);
      Json entry = {{"union", type_.nodes[parent].detail}, {"arm", &arm - choice.arms.data()}};
      if (choice.tag != kNone) {
        entry["tag"] = describe_member(type_, choice.tag);
        entry["labels"] = Json::array();
        for (const Integer label : arm.labels) {
          entry["labels"].push_back(number(label));
        }
        entry["default"] = arm.is_default;
      }
      arms.insert(arms.begin(), std::move(entry));
      node = type_.compartment_of(parent);
    }
    return arms;
  }

  const Program& program_;
  const Type& type_;
  const TypeLayout& layout_;
};

}  // namespace

std::string as_json(const Program& program) {
  const std::vector<std::optional<Bulk>> under_c = bulks_under_c(program);
  Json report = {{"format", kFormat}, {"target", program.target.name}, {"types", Json::array()}};
  for (const Module& module : program.model.modules) {
    for (const TypeId id : module.types) {
      report["types"].push_back(TypeReport(program, id).describe(under_c[id]));
    }
  }
  return report.dump(2) + '\n';
}

}  // namespace sde::report
