#include "emit/accessors.hpp"

#include <set>

#include "emit/cells.hpp"
#include "emit/leaf_accessors.hpp"
#include "emit/sizes.hpp"
#include "emit/spelling.hpp"
#include "emit/values.hpp"

namespace sde::emit {
namespace {

using Members = std::vector<std::string>;

// The way to a node through the type's C struct, such as `rows[…].x`; empty if there is none. Arms
// of a union are left to cells, which can check the tag.
std::string member_path(const Frame& frame, NodeId node, const Members& members,
                        std::string_view what) {
  const Type& type = frame.type;
  if (frame.outer != nullptr || members.empty() || type.is_in_static_union(node)) {
    return "";
  }
  std::string subscripts;
  for (; type.nodes[type.nodes[node].parent].kind == Node::Kind::array; --node) {
    subscripts.insert(0, fmt::format("[SDE_INDEX(sde_{}, {}, \"{}\")]", frame.index_of(node - 1),
                                     type.array_at(node - 1).length, what));
  }
  const NodeId region = frame.layout.region_of(node).node;
  std::string path = region == kRoot ? "" : member_path(frame, region, members, what);
  if (members[node].empty() || (region != kRoot && path.empty())) {
    return "";
  }
  return path.append(region == kRoot ? "" : ".").append(members[node]).append(subscripts);
}

// The common case, which has a short way of its own: nothing but its accessors reads or writes it.
bool is_ordinary_member(const Frame& frame, NodeId id, const Members& members) {
  const Node& node = frame.type.nodes[id];
  return frame.outer == nullptr && !members.empty() && !members[id].empty() && node.is_leaf() &&
         !node.name.empty() && !node.is_shape && !node.tags_union && !node.tags_subtypes &&
         !frame.type.root().holds_references && frame.type.compartment_of(id) == kRoot;
}

// Follows every path of a type, into the embedded types that hold references.
class PathWalker {
 public:
  PathWalker(const Headers& headers, const Frame& whole, const Members& members)
      : headers_(headers), members_(members), path_{.type = whole.type.c_name} {
    path_.dotted = whole.context.model.qualified(whole.type);
  }

  // `dimension` counts the arrays since the last name.
  void walk(const Frame& frame, NodeId id, bool is_private, unsigned dimension) {
    const Node& node = frame.type.nodes[id];
    if (node.is_hidden || node.is_padding()) {
      return;
    }
    is_private = is_private || node.is_private;
    Text& out = headers_.visible(is_private);
    const std::size_t suffix = path_.suffix.size();
    const std::size_t dotted = path_.dotted.size();
    const Span owner = path_.owner;
    if (!node.name.empty()) {
      path_.suffix.append("_").append(node.c_name);
      path_.dotted.append(".").append(node.name.text);
      dimension = 0;
    }
    if (!node.name.empty() || owner.file == kNoFile) {
      path_.owner = node.name.span;
    }
    if (!node.doc.empty()) {
      out.blank();
      out.doc(node.doc);
    }
    write_node(out, frame, id, dimension);

    if (node.kind == Node::Kind::embedded && holds_references(frame, node)) {
      walk(Frame(frame, id), kRoot, is_private, dimension);
    }
    dimension += node.kind == Node::Kind::array ? 1 : 0;
    frame.type.for_each_child(id, [&](NodeId child) { walk(frame, child, is_private, dimension); });
    path_.suffix.resize(suffix);
    path_.dotted.resize(dotted);
    path_.owner = owner;
  }

 private:
  static bool holds_references(const Frame& frame, const Node& embedded) {
    return frame.context.model.types[embedded.type.id].root().holds_references;
  }

  void write_node(Text& out, const Frame& frame, NodeId id, unsigned dimension) {
    const Type& type = frame.type;
    const Node& node = type.nodes[id];
    if (is_ordinary_member(frame, id, members_)) {
      write_struct_member(out, frame, id, path_, members_[id]);
      return;
    }
    if (!node.name.empty() && !type.is_dissolved(id) && !node.width) {
      write_offset(out, frame, id);
    }
    // Such a type's one expression has this same path, and gives it its accessors.
    const bool is_passed_on = node.kind == Node::Kind::embedded && holds_references(frame, node) &&
                              frame.context.model.types[node.type.id].has_unnamed_accessors();
    const bool is_element = id != kRoot && type.nodes[node.parent].kind == Node::Kind::array;
    const bool is_dynamic_union = type.is_union(id, Union::Kind::dynamic);
    if (node.kind == Node::Kind::array) {
      write_query(out, frame,
                  fmt::format("_lengthof{}", dimension == 0 ? "" : std::to_string(dimension)),
                  stored_length(frame, id));
    } else if (node.is_leaf() ? !is_passed_on
                              : is_element || (is_dynamic_union && !node.name.empty())) {
      write_accessors(out, frame, id, path_,
                      node.is_leaf() ? member_path(frame, id, members_, path_.dotted) : "");
    }
    if (is_dynamic_union) {
      const NodeId tag = type.union_at(id).tag;
      if (type.nodes[tag].is_hidden && asked_.emplace(path_.suffix, tag).second) {
        write_query(out, frame, "_armof", "(size_t)" + load(frame, tag));
      }
    }
  }

  void write_offset(Text& out, const Frame& frame, NodeId id) {
    const std::optional<Bytes> offset = frame.constant_offset(id);
    if (offset && frame.indices(id).empty()) {
      out.put("#define ", path_.claim(frame, "_OFFSETOF"), " ", std::to_string(*offset), "\n");
    }
  }

  // A function of the object alone.
  void write_query(Text& out, const Frame& frame, std::string_view verb, const std::string& value) {
    const std::string name(path_.claim(frame, verb));
    out.open("SDE_INLINE size_t {}(const {}_t *self)", name, path_.type);
    out.line("(void)self;");
    out.line("return {};", value);
    out.close();
    out.line("#define {0}(ref) {0}({1})", name, path_.checked("SDE_CONST"));
  }

  const Headers& headers_;
  const Members& members_;
  Path path_;
  // Unnamed unions that ask one function share its answer.
  std::set<std::pair<std::string, NodeId>> asked_;
};

}  // namespace

void define_cells(Text& out, const Frame& frame, const std::vector<std::string>& struct_members) {
  for (NodeId node = 1; node < frame.type.nodes.size(); ++node) {
    if (is_ordinary_member(frame, node, struct_members) || frame.type.is_inherited(node)) {
      continue;
    }
    if (const std::optional<Cell> cell = Cell::of(frame, node)) {
      cell->define(out);
    }
  }
}

void define_accessors(const Headers& headers, const Frame& frame,
                      const std::vector<std::string>& struct_members) {
  PathWalker(headers, frame, struct_members).walk(frame, kRoot, false, 0);
}

}  // namespace sde::emit
