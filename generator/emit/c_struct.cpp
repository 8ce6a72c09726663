#include "emit/c_struct.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "emit/spelling.hpp"

namespace sde::emit {
namespace {

struct Field {
  NodeId node = kNone;
  Bytes offset = 0;
  Bytes size = 0;
  // As C aligns it.
  Bytes alignment = 1;

  [[nodiscard]] Bytes end() const { return offset + size; }
};

class StructWriter {
 public:
  StructWriter(Text& out, const Frame& frame)
      : out_(out), frame_(frame), type_(frame.type), names_(type_.nodes.size()) {}

  std::vector<std::string> write() {
    // An opaque's bytes are whatever its implementation makes of them.
    const bool is_bytes =
        type_.is_single && type_.nodes[type_.element_of(1)].kind == Node::Kind::opaque;
    out_.open("struct {}{}_t", type_.is_punned || is_bytes ? "SDE_MAY_ALIAS " : "", type_.c_name);
    write_members(kRoot, frame_.layout.size, frame_.layout.alignment);
    out_.close(";");
    return std::move(names_);
  }

 private:
  // Nothing if C cannot express the piece where it is.
  [[nodiscard]] std::optional<Field> field_of(NodeId piece) const {
    const NodeId element = type_.element_of(piece);
    const Node& node = type_.nodes[element];
    const Placement& place = frame_.layout.placements[piece];
    Field field{piece, place.byte_offset(), place.size / 8};
    if (!node.is_leaf()) {
      field.alignment = frame_.layout.region_of(element).alignment;
    } else if (node.kind != Node::Kind::opaque) {
      const Footprint natural =
          natural_footprint(node, frame_.context.layouts, frame_.context.target);
      field.alignment = natural.alignment;
      if (element != piece && frame_.layout.region_of(element).static_stride() != natural.size) {
        return std::nullopt;
      }
    }
    const bool is_expressible = !node.width && field.size > 0 && frame_.is_in_host_order(element) &&
                                frame_.known_alignment(piece) >= field.alignment;
    return is_expressible ? std::optional(field) : std::nullopt;
  }

  [[nodiscard]] std::string path_of(NodeId node, NodeId region) const {
    const NodeId parent = type_.nodes[node].parent;
    std::string path = parent == region || node == region ? "" : path_of(parent, region);
    if (!type_.nodes[node].c_name.empty()) {
      path.append(path.empty() ? "" : "_").append(type_.nodes[node].c_name);
    }
    return path;
  }

  // Paths differ already, so only one that has to be changed can meet another.
  void name_fields(const std::vector<Field>& fields, NodeId region) {
    std::vector<NodeId> unsafe;
    for (const Field& field : fields) {
      std::string& name = names_[field.node];
      name = path_of(field.node, region);
      name = name.empty() ? (type_.word ? "bits" : "value") : name;
      if (frame_.context.names.is_unsafe(name)) {
        unsafe.push_back(field.node);
      }
    }
    if (unsafe.empty()) {
      return;
    }
    LocalNames locals(frame_.context.names);
    for (const Field& field : fields) {
      locals.reserve(names_[field.node]);
    }
    for (const NodeId node : unsafe) {
      names_[node] = locals.take(names_[node]);
    }
  }

  void write_members(NodeId region, Bytes size, Bytes alignment) {
    std::vector<Field> fields;
    fields.reserve(type_.nodes[region].end - region);
    bool has_unnamed = false;
    type_.for_each_piece(region, [&](NodeId piece) {
      if (const std::optional<Field> field = field_of(piece)) {
        fields.push_back(*field);
      } else {
        has_unnamed = true;
      }
    });
    name_fields(fields, region);
    std::ranges::sort(fields, {},
                      [](const Field& field) { return std::pair(field.offset, field.node); });
    std::vector<std::span<const Field>> groups = group_overlapping(fields, size, has_unnamed);

    Bytes natural = 1;
    for (const std::span<const Field> group : groups) {
      natural = std::max(natural, alignment_of(group));
    }
    raise_alignment_to_ = natural < alignment ? alignment : 0;
    // A union that carries the alignment is rounded up to it, and may then no longer fit.
    if (natural < alignment && !groups.empty() && groups.front().size() > 1 &&
        groups.front().front().offset == 0) {
      fields.front().alignment = alignment;
      groups = group_overlapping(fields, size, has_unnamed);
    }
    // C need not copy padding, so bytes that hold anything must be members.
    Bytes position = 0;
    for (const std::span<const Field> group : groups) {
      pad_to(group.front().offset, has_unnamed ? 1 : alignment_of(group), position);
      if (group.size() == 1) {
        write_field(group.front());
      } else {
        write_union(group);
      }
      position = round_up(end_of(group), alignment_of(group));
    }
    pad_to(size, has_unnamed ? 1 : alignment, position);
  }

  static Bytes alignment_of(std::span<const Field> group) {
    return std::ranges::max(group, {}, &Field::alignment).alignment;
  }

  static Bytes end_of(std::span<const Field> group) {
    return std::ranges::max(group, {}, &Field::end).end();
  }

  // Fields that overlap become one anonymous union, if that can start and end where it must.
  std::vector<std::span<const Field>> group_overlapping(std::span<const Field> fields, Bytes size,
                                                        bool& has_unnamed) const {
    std::vector<std::span<const Field>> groups;
    groups.reserve(fields.size());
    while (!fields.empty()) {
      std::size_t count = 1;
      for (Bytes end = fields[0].end(); count < fields.size() && fields[count].offset < end;
           ++count) {
        end = std::max(end, fields[count].end());
      }
      const std::span<const Field> group = fields.first(count);
      fields = fields.subspan(count);
      const Bytes limit = fields.empty() ? size : fields.front().offset;
      const auto declares_type = [&](const Field& field) {
        return !type_.nodes[type_.element_of(field.node)].is_leaf();
      };
      if (count == 1 || (group.front().offset % alignment_of(group) == 0 &&
                         round_up(end_of(group), alignment_of(group)) <= limit &&
                         std::ranges::none_of(group, declares_type))) {
        groups.push_back(group);
      } else {
        has_unnamed = true;
      }
    }
    return groups;
  }

  // Members of one arm share a struct, so that an initialiser can give them all.
  void write_union(std::span<const Field> group) {
    std::map<NodeId, std::vector<Field>> arms;
    for (const Field& field : group) {
      arms[type_.compartment_of(field.node)].push_back(field);
    }
    out_.open("SDE_EXTENSION union");
    for (const auto& [arm, fields] : arms) {
      if (fields.size() == 1 && fields.front().offset == group.front().offset) {
        write_field(fields.front());
        continue;
      }
      out_.open("SDE_EXTENSION struct");
      Bytes position = group.front().offset;
      for (const Field& field : fields) {
        pad_to(field.offset, 1, position);
        write_field(field);
        position = field.end();
      }
      out_.close(";");
    }
    // The union's own padding may hold what has no name.
    if (const Bytes end = round_up(end_of(group), alignment_of(group)); end > end_of(group)) {
      pad_to(end, 1, group.front().offset);
    }
    out_.close(";");
  }

  void pad_to(Bytes offset, Bytes alignment, Bytes position) {
    if (round_up(position, alignment) < offset) {
      out_.line("{}unsigned char sde_bytes{}[{}];", take_alignment(), paddings_++,
                offset - position);
    }
  }

  // The first member carries the struct's alignment.
  std::string take_alignment() {
    const Bytes alignment = std::exchange(raise_alignment_to_, 0);
    return alignment == 0 ? "" : fmt::format("SDE_ALIGNAS({}) ", alignment);
  }

  void write_field(const Field& field) {
    const NodeId element = type_.element_of(field.node);
    const Node& node = type_.nodes[element];
    std::string declarator = names_[field.node];
    for (NodeId array = field.node; array < element; ++array) {
      declarator += fmt::format("[{}]", type_.array_at(array).length);
    }
    const Region& region = frame_.layout.region_of(element);
    if (!node.is_leaf()) {
      out_.open("{}struct", take_alignment());
      write_members(element, region.static_stride(), region.alignment);
      out_.close(fmt::format(" {};  // {}", declarator, field.offset));
      return;
    }
    std::string type = "unsigned char";
    if (node.kind == Node::Kind::opaque) {
      declarator +=
          fmt::format("[{}]", element == field.node ? field.size : region.static_stride());
    } else {
      type = node.kind == Node::Kind::word ? std::string(info(node.scalar).c_name)
                                           : spell_stored(node, frame_.context.model);
    }
    out_.put(std::string(2 * static_cast<std::size_t>(out_.depth()), ' '), take_alignment(), type,
             type.ends_with('*') ? "" : " ", declarator, ";  // ", std::to_string(field.offset),
             "\n");
  }

  Text& out_;
  const Frame& frame_;
  const Type& type_;
  std::vector<std::string> names_;
  Bytes raise_alignment_to_ = 0;
  std::size_t paddings_ = 0;
};

}  // namespace

std::vector<std::string> define_struct(Text& out, const Frame& frame) {
  return StructWriter(out, frame).write();
}

}  // namespace sde::emit
