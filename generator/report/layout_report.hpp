#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "layout/layout.hpp"
#include "report/members.hpp"
#include "source/printable.hpp"

// For json.cpp alone: each source file that includes the JSON library takes seconds to compile.
namespace sde::report {

using Json = nlohmann::ordered_json;

inline constexpr Integer kLargestExactDouble = Integer{1} << 53;

enum class Reader : std::uint8_t { anyone, debugger, page };

inline Json number(Integer value, Reader reader) {
  if (reader == Reader::page && (value > kLargestExactDouble || value < -kLargestExactDouble)) {
    return fmt::format("{}", value);
  }
  return value < 0 ? Json(static_cast<std::int64_t>(value))
                   : Json(static_cast<std::uint64_t>(value));
}

inline std::string_view order_name(Endian endian) {
  return endian == Endian::big ? "big" : "little";
}

inline void add_doc(Json& object, Doc lines, Reader reader) {
  if (reader == Reader::page) {
    for (const std::string_view line : lines) {
      object["doc"].push_back(printable(line));
    }
  }
}

// Where one type's members lie under one layout.
class LayoutReport {
 public:
  LayoutReport(const Model& model, const Type& type, const TypeLayout& layout, Reader reader)
      : model_(model), type_(type), layout_(layout), reader_(reader) {}

  void add_to(Json& report) const {
    report["members"] = Json::array();
    add_members(report["members"], kRoot, 0);
    add_tail(report, kRoot);
    for (NodeId node = 0; node < type_.nodes.size(); ++node) {
      if (type_.nodes[node].kind == Node::Kind::choice) {
        report["unions"][type_.nodes[node].detail] = describe_union(node);
      }
    }
  }

 private:
  // A dynamic union's arms are listed in its place. `start` is the region's offset, if constant.
  void add_members(Json& members, NodeId region, const std::optional<Bytes>& start) const {
    const bool is_arm = region != kRoot && is_choice(type_.nodes[region].parent);
    for (const NodeId piece : pieces_by_address(type_, layout_, region)) {
      const Placement& place = layout_.placements[piece];
      const std::optional<Bytes> offset = start && place.has_constant_offset
                                              ? std::optional(*start + place.byte_offset())
                                              : std::nullopt;
      if (is_choice(piece)) {
        for (const NodeId arm : inner_regions(type_, piece)) {
          add_members(members, arm, offset);
        }
        continue;
      }
      members.push_back(describe_piece(piece, offset));
      if (is_arm) {
        members.back()["arm_offset"] = offset_in_region(piece);
      }
    }
  }

  [[nodiscard]] bool is_choice(NodeId node) const {
    return type_.nodes[node].kind == Node::Kind::choice;
  }

  [[nodiscard]] Json offset_in_region(NodeId piece) const {
    const Placement& place = layout_.placements[piece];
    return place.has_constant_offset ? Json(place.byte_offset()) : Json();
  }

  void add_tail(Json& holder, NodeId region) const {
    for (const NodeId piece : layout_.region_of(region).tail) {
      holder["tail"].push_back(is_choice(piece) ? Json(type_.nodes[piece].detail)
                                                : Json(describe_member(type_, piece)));
    }
  }

  void add_region(Json& holder, NodeId node) const {
    const Region& region = layout_.region_of(node);
    holder["size"] = region.fixed_size;
    holder["align"] = region.alignment;
    add_tail(holder, node);
    if (region.is_tight) {
      holder["tight"] = true;
    }
  }

  [[nodiscard]] Json describe_piece(NodeId piece, const std::optional<Bytes>& offset) const {
    const Node& node = type_.nodes[piece];
    const Placement& place = layout_.placements[piece];
    const Bytes size = round_up(place.offset % 8 + place.size, 8) / 8;
    Json member = Json::object();
    member["path"] = describe_member(type_, piece);
    member["type"] = model_.describe(type_, piece);
    member["offset"] = offset ? Json(*offset) : Json();
    member["size"] = node.is_dynamic ? Json() : Json(size);
    member["align"] = place.alignment;
    if (node.width) {
      member["bit"] = place.offset % 8;
      member["width"] = *node.width;
      member["bit_order"] = place.is_msb_first ? "msb" : "lsb";
    }
    add_storage(member, type_.nodes[type_.element_of(piece)]);
    if (node.is_hidden) {
      member["hidden"] = true;
    }
    if (Json arms = arms_around(piece); !arms.empty()) {
      member["arms"] = std::move(arms);
    }
    if (node.kind == Node::Kind::array) {
      add_array(member, piece);
    }
    if (reader_ != Reader::anyone) {
      member["order"] = piece;
    }
    add_doc(member, node.doc, reader_);
    return member;
  }

  void add_storage(Json& member, const Node& element) const {
    if (element.is_leaf() && element.endian) {
      member["endian"] = order_name(*element.endian);
    }
    if (element.kind <= Node::Kind::word) {
      member["scalar"] = info(element.scalar).name;
    }
    if (element.enumeration != kNone) {
      member["enum"] = model_.qualified(model_.enumerations[element.enumeration]);
    }
    if (element.kind == Node::Kind::reference) {
      member["reference"] = true;
    }
  }

  void add_array(Json& member, NodeId array) const {
    const NodeId element = type_.element_of(array);
    for (NodeId dimension = array; dimension < element; ++dimension) {
      const Array& about = type_.array_at(dimension);
      member["lengths"].push_back(
          about.has_constant_length() ? Json(about.length) : Json(describe_length(type_, about)));
      if (!about.live.empty()) {
        member["live"] = describe_length(type_, Array{.formula = about.live});
      }
    }
    const Region& region = layout_.region_of(element);
    member["stride"] = region.tail.empty() ? Json(region.static_stride()) : Json();
    if (!region.tail.empty()) {
      add_region(member["element"], element);
    }
    if (!type_.nodes[element].is_leaf()) {
      member["members"] = Json::array();
      add_members(member["members"], element, 0);
    }
  }

  void add_labels(Json& entry, const Arm& arm) const {
    entry["labels"] = Json::array();
    for (const Integer label : arm.labels) {
      entry["labels"].push_back(number(label, reader_));
    }
    entry["default"] = arm.is_default;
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
      Json entry = Json::object();
      entry["union"] = type_.nodes[parent].detail;
      entry["arm"] = &arm - choice.arms.data();
      if (choice.tag != kNone) {
        entry["tag"] = describe_member(type_, choice.tag);
        add_labels(entry, arm);
      }
      arms.insert(arms.begin(), std::move(entry));
      node = type_.compartment_of(parent);
    }
    return arms;
  }

  [[nodiscard]] Json describe_union(NodeId node) const {
    const Union& choice = type_.union_at(node);
    const bool is_dynamic = choice.kind == Union::Kind::dynamic;
    Json about = Json::object();
    about["path"] = type_.path(node);
    about["dynamic"] = is_dynamic;
    if (is_dynamic) {
      about["offset"] = offset_in_region(node);
      about["align"] = layout_.placements[node].alignment;
    }
    if (choice.tag == kNone) {
      return about;
    }
    about["tag"] = describe_member(type_, choice.tag);
    for (const Arm& arm : choice.arms) {
      Json& entry = about["arms"].emplace_back();
      add_labels(entry, arm);
      if (is_dynamic) {
        add_region(entry, arm.node);
      }
    }
    return about;
  }

  const Model& model_;
  const Type& type_;
  const TypeLayout& layout_;
  Reader reader_;
};

}  // namespace sde::report
