#include <fmt/format.h>

#include <algorithm>

#include "report/comparison.hpp"
#include "report/members.hpp"
#include "report/report.hpp"

namespace sde::report {
namespace {

std::string count_of(Integer count, std::string_view unit) {
  return fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s");
}

class TableWriter {
 public:
  TableWriter(const Program& program, TypeId id, std::string& out)
      : model_(program.model), type_(model_.types[id]), layout_(program.layouts[id]), out_(out) {}

  // Offsets in an inner region count from its own start.
  void write_region(NodeId region, Bytes size, std::size_t depth) {
    Bytes end = 0;
    for (const NodeId piece : pieces_by_address(type_, layout_, region)) {
      const Placement& place = layout_.placements[piece];
      if (place.has_constant_offset) {
        write_hole(end, place.byte_offset(), "hole", depth);
        end = std::max(end, round_up(place.offset + place.size, 8) / 8);
      }
      write_piece(piece, depth);
      for (const NodeId inner : inner_regions(type_, piece)) {
        const Region& about = layout_.region_of(inner);
        const bool is_element = type_.nodes[piece].kind == Node::Kind::array && about.tail.empty();
        write_region(inner, is_element ? about.static_stride() : 0, depth + 1);
      }
    }
    write_hole(end, size, "padding", depth);
  }

 private:
  void write_row(std::string_view offset, std::string_view size, std::size_t depth,
                 std::string_view text) {
    fmt::format_to(std::back_inserter(out_), "{:>8} {:>7}  {:{}}{}\n", offset, size, "", depth * 2,
                   text);
  }

  static std::string position(Bytes offset, std::size_t depth) {
    return fmt::format("{}{}", depth == 0 ? "" : "+", offset);
  }

  void write_hole(Bytes begin, Bytes end, std::string_view what, std::size_t depth) {
    if (begin < end) {
      write_row(position(begin, depth), std::to_string(end - begin), depth,
                fmt::format("({})", what));
    }
  }

  void write_piece(NodeId piece, std::size_t depth) {
    const Node& node = type_.nodes[piece];
    const Placement& place = layout_.placements[piece];
    std::string offset = place.has_constant_offset ? position(place.byte_offset(), depth) : "next";
    std::string size = node.is_dynamic ? "varies" : std::to_string(place.size / 8);
    if (node.width) {
      offset += fmt::format(":{}", place.offset % 8);
      size = count_of(*node.width, "bit");
    }
    std::string text = model_.describe(type_, piece);
    if (type_.is_union(piece, Union::Kind::dynamic)) {
      text += fmt::format(" by {}", describe_member(type_, type_.union_at(piece).tag));
    }
    const bool repeats_array = node.kind == Node::Kind::choice && node.name.empty();
    if (const std::string name = describe_member(type_, piece); !name.empty() && !repeats_array) {
      text += ' ' + name;
    }
    if (const std::string arm = describe_arm(type_, piece); !arm.empty()) {
      text += fmt::format("  ({})", arm);
    }
    const Node& element = type_.nodes[type_.element_of(piece)];
    if (node.width && place.is_msb_first) {
      text += "  (from the top bit)";
    } else if (element.kind == Node::Kind::scalar && element.endian && !node.width &&
               element.scalar != Scalar::u8) {
      text += element.endian == Endian::big ? "  (big-endian)" : "  (little-endian)";
    }
    write_row(offset, size, depth, text);
    if (node.kind == Node::Kind::word) {
      write_word_arms(depth + 1);
    }
  }

  void write_word_arms(std::size_t depth) {
    for (const WordArm& arm : type_.word->arms) {
      const bool is_unboxed = type_.word->is_nan_boxed && arm.scalar == Scalar::f64;
      write_row("", count_of(arm.width, "bit"), depth,
                fmt::format("{} {}  ({})", model_.describe(arm), arm.name.text,
                            is_unboxed ? "any other bits"
                                       : fmt::format("bits & {:#x} == {:#x}", arm.mask, arm.tag)));
    }
  }

  const Model& model_;
  const Type& type_;
  const TypeLayout& layout_;
  std::string& out_;
};

std::string describe_saving(Integer cost, Integer under_c) {
  if (cost == under_c) {
    return "same as c";
  }
  return cost < under_c ? fmt::format("saves {} against c", count_of(under_c - cost, "byte"))
                        : fmt::format("{} more than c", count_of(cost - under_c, "byte"));
}

std::string heading_of(const Program& program, TypeId id, const std::optional<Bulk>& under_c) {
  const Type& type = program.model.types[id];
  const TypeLayout& layout = program.layouts[id];
  const Bulk bulk = bulk_of(type, layout, type.policy);
  std::string heading = fmt::format(
      "{}: {}{}{}, align {}, {}{}", program.model.qualified(type), count_of(layout.size, "byte"),
      type.is_dynamic() ? " + dynamic part" : "", type.is_abstract ? ", abstract" : "",
      layout.alignment, name_of(type.policy), layout.is_minimal ? ", minimal" : "");
  if (under_c && (type.policy != Policy::c || under_c->cost != bulk.cost)) {
    heading += fmt::format("; {}", describe_saving(bulk.cost, under_c->cost));
    heading +=
        under_c->cost == bulk.cost || type.is_dynamic() ? "" : fmt::format(" ({})", under_c->cost);
  }
  return heading + '\n';
}

void write_type(const Program& program, TypeId id, const std::optional<Bulk>& under_c,
                std::string& out) {
  const Type& type = program.model.types[id];
  const TypeLayout& layout = program.layouts[id];
  out += heading_of(program, id, under_c);
  out += "  offset    size  member\n";
  TableWriter(program, id, out).write_region(kRoot, type.is_dynamic() ? 0 : layout.size, 0);
  if (const std::optional<InlineAdvice> advice = advise_inlining(program, id)) {
    std::vector<std::string> names;
    for (const NodeId member : advice->members) {
      names.push_back(type.path(member));
    }
    out += fmt::format("  'inline' on '{}' would save {}\n", fmt::join(names, "', '"),
                       count_of(advice->saving, "byte"));
  }
  out += '\n';
}

}  // namespace

std::string as_text(const Program& program) {
  const std::vector<std::optional<Bulk>> under_c = lay_out_as_c(program).bulks;
  std::string out;
  Integer total = 0;
  Integer cost = 0;
  Integer cost_under_c = 0;
  for (const Module& module : program.model.modules) {
    for (const TypeId id : module.types) {
      write_type(program, id, under_c[id], out);
      const Type& type = program.model.types[id];
      const Bulk bulk = bulk_of(type, program.layouts[id], type.policy);
      total += program.layouts[id].size;
      cost += bulk.cost;
      cost_under_c += under_c[id].value_or(bulk).cost;
    }
  }
  out += fmt::format("total for {}: {}, {}; {}\n", program.target.name,
                     count_of(program.model.types.size(), "type"), count_of(total, "byte"),
                     describe_saving(cost, cost_under_c));
  return out;
}

}  // namespace sde::report
