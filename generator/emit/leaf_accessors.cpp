#include "emit/leaf_accessors.hpp"

#include "emit/cells.hpp"
#include "emit/setters.hpp"
#include "emit/sizes.hpp"
#include "emit/spelling.hpp"
#include "emit/values.hpp"

namespace sde::emit {
namespace {

class AccessorWriter {
 public:
  AccessorWriter(Text& out, const Frame& frame, NodeId id, const Path& path,
                 const std::string& member)
      : out_(out),
        frame_(frame),
        id_(id),
        node_(frame.type.nodes[id]),
        path_(path),
        member_(member),
        cell_(Cell::of(frame, id)),
        indices_(after_comma(frame.indices(id))) {
    for (const std::string& index : frame.indices(id)) {
      index_parameters_ += ", size_t " + index;
      member_parameters_ += ", sde_" + index;
    }
  }

  void write() {
    if (!node_.width || cell_) {
      define_finder();
    }
    if (!node_.width) {
      out_.line("#define {}(ref{}) {}", path_.claim(frame_, ""), indices_, address("ref"));
    }
    if (!node_.is_leaf() || node_.kind == Node::Kind::opaque) {
      return;
    }
    const bool is_whole_plain_type = frame_.type.is_plain && node_.kind == Node::Kind::scalar;
    value_type_ =
        is_whole_plain_type ? frame_.type.c_name + "_t" : spell(node_.type, frame_.context.model);
    if (!node_.is_dynamic) {
      write_getter();
    }
    if (can_be_set()) {
      write_setter();
    }
    if (can_be_pointed_to()) {
      out_.line("#define {}(ref{}) SDE_LIKE(ref, {}, {})", path_.claim(frame_, "_at"), indices_,
                address(path_.checked("SDE_CONST")), value_type_);
    }
  }

 private:
  [[nodiscard]] bool is_fixed() const {
    return node_.is_shape || node_.tags_subtypes || node_.is_lent;
  }

  // A barrier cannot be told which slots a whole value replaces if a C function decides that.
  [[nodiscard]] bool can_be_set() const {
    if (node_.kind == Node::Kind::embedded) {
      const Type& inner = frame_.context.model.types[node_.type.id];
      const bool is_traced =
          inner.has_tracer || (inner.root().holds_references && find_traced(frame_, id_));
      return !node_.is_dynamic && !is_traced;
    }
    return !is_fixed();
  }

  [[nodiscard]] bool can_be_pointed_to() const {
    const bool is_guarded = is_fixed() || node_.tags_union || node_.counts_live ||
                            node_.holds_references || find_traced(frame_, id_);
    return !is_guarded && !node_.width && frame_.is_in_host_order(id_) && frame_.is_aligned(id_);
  }

  // With `slack`, an index may be one past the end, where there is no tag to read.
  [[nodiscard]] std::vector<std::string> checks(bool with_slack) const {
    std::vector<std::string> lines;
    std::string is_past_end;
    frame_.for_each_enclosing(id_, [&](const Frame& around, NodeId inner) {
      const NodeId parent = around.type.nodes[inner].parent;
      if (parent != kNone && around.type.nodes[parent].kind == Node::Kind::array) {
        const std::string index = around.index_of(parent);
        const std::string length = stored_length(around, parent);
        // The function that derives a length may itself ask for the array's address.
        const bool spares_first = with_slack && around.type.array_at(parent).derived;
        lines.push_back(fmt::format("SDE_CHECK({}{} < {}{}, \"{}: index out of range\");",
                                    spares_first ? fmt::format("{} < slack || ", index) : "", index,
                                    length, with_slack ? " + slack" : "", path_.dotted));
        is_past_end += with_slack ? fmt::format("{} == {} || ", index, length) : "";
      } else if (const std::string active = arm_condition(around, inner, true); !active.empty()) {
        const bool is_per_element = !around.indices(around.type.union_at(parent).tag).empty();
        lines.push_back(fmt::format("SDE_CHECK({}({}), \"{}: this arm is not active\");",
                                    is_per_element ? is_past_end : "", active, path_.dotted));
      }
    });
    return lines;
  }

  void write_checks(bool with_slack) {
    for (const std::string& line : checks(with_slack)) {
      out_.line("{}", line);
    }
  }

  [[nodiscard]] Integer displacement() const { return cell_ ? cell_->displacement() : 0; }

  // A bit-field has no address macro to keep its path unique, so the type's length does.
  [[nodiscard]] std::string finder() const {
    return fmt::format("sde_find{}_{}{}", node_.width ? std::to_string(path_.type.size()) : "",
                       path_.type, path_.suffix);
  }

  // A function for the cell's address, unless that is a constant offset with nothing to check.
  void define_finder() {
    offset_ = checks(false).empty() ? frame_.constant_offset(id_) : std::nullopt;
    if (offset_) {
      return;
    }
    out_.open("SDE_INLINE char *{}(void *self{}{})", finder(), index_parameters_,
              indices_.empty() ? "" : ", size_t slack");
    if (!indices_.empty()) {
      out_.line("(void)slack;");
    }
    write_checks(true);
    out_.line("return {};", frame_.address(id_, displacement()));
    out_.close();
  }

  [[nodiscard]] std::string found(const std::string& object, std::string_view slack,
                                  Integer further) const {
    if (offset_) {
      return fmt::format("sde_bytes({}){}", object, plus(*offset_ + displacement() + further));
    }
    return fmt::format("{}(sde_bytes({}){}{}){}", finder(), object, indices_,
                       indices_.empty() ? "" : slack, plus(further));
  }

  [[nodiscard]] std::string cell_address(const std::string& object) const {
    return found(object, ", 0", 0);
  }

  // The member's own, which may be one past the end of its array.
  [[nodiscard]] std::string address(const std::string& object) const {
    return fmt::format("({})", found(object, ", 1", -displacement()));
  }

  void write_getter() {
    const std::string name(path_.claim(frame_, "_get"));
    const std::string object = path_.checked("SDE_CONST");
    if (cell_ && !node_.is_encoded() && !member_.empty()) {
      const bool is_bool = node_.kind == Node::Kind::scalar && node_.scalar == Scalar::boolean;
      out_.line("#define {}({}) SDE_GET{}({}, sde_ref, {}, \"{}\")", name, member_parameters_,
                is_bool ? "_BOOL" : "", path_.type, member_, path_.dotted);
      return;
    }
    if (cell_ && !node_.is_encoded()) {
      out_.line("#define {}(ref{}) {}", name, indices_, cell_->load(cell_address(object)));
      return;
    }
    out_.open("SDE_INLINE {}(const {}_t *self{})", declare(value_type_, name), path_.type,
              index_parameters_);
    write_checks(false);
    if (node_.kind == Node::Kind::word) {
      out_.line("return *(const {} *)(void *)({});", value_type_, frame_.address(id_));
    } else if (node_.is_encoded()) {
      out_.line("return ({})sde_decode({});", value_type_, load(frame_, id_));
    } else {
      out_.line("return {};", load(frame_, id_));
    }
    out_.close();
    out_.line("#define {0}(ref{1}) {0}({2}{1})", name, indices_, object);
  }

  void write_setter() {
    const std::string name(path_.claim(frame_, node_.tags_union ? "_select" : "_set"));
    const std::string object = path_.checked("SDE_MUTABLE");
    // A compound literal has commas, so the value is all the remaining arguments.
    std::string value = "__VA_ARGS__";
    if (node_.kind == Node::Kind::reference && node_.type.id != kNone) {
      value = fmt::format("SDE_TO_MUTABLE({}_t, (__VA_ARGS__))",
                          frame_.context.model.types[node_.type.id].c_name);
    }
    if (cell_ && is_plain_store(frame_, id_) && !member_.empty()) {
      out_.line("#define {}({}, ...) SDE_SET({}, sde_ref, {}, \"{}\", {})", name,
                member_parameters_, path_.type, member_, path_.dotted, value);
      return;
    }
    if (cell_ && is_plain_store(frame_, id_)) {
      out_.line("#define {}(ref{}, ...) {}", name, indices_,
                cell_->store(cell_address(object), in_range(value)));
      return;
    }
    out_.open("SDE_INLINE void {}({}_t *self{}, {})", name, path_.type, index_parameters_,
              declare(value_type_, "value"));
    write_checks(false);
    emit::write_setter(out_, frame_, id_);
    out_.close();
    out_.line("#define {0}(ref{1}, ...) {0}({2}{1}, {3})", name, indices_, object,
              may_overflow() ? fmt::format("({}){}", value_type_, in_range(value)) : value);
  }

  [[nodiscard]] bool may_overflow() const {
    return node_.width && node_.scalar != Scalar::boolean &&
           *node_.width < frame_.context.target.footprint(node_.scalar).size * 8;
  }

  [[nodiscard]] std::string in_range(const std::string& value) const {
    return may_overflow() ? checked_to_fit(value, node_.scalar, *node_.width, path_.dotted) : value;
  }

  Text& out_;
  const Frame& frame_;
  NodeId id_;
  const Node& node_;
  const Path& path_;
  const std::string& member_;
  std::optional<Cell> cell_;
  // `, i0, i1` and `, size_t i0, size_t i1`.
  std::string indices_;
  std::string index_parameters_;
  // Of a macro that names members, which no parameter may capture.
  std::string member_parameters_ = "sde_ref";
  std::string value_type_;
  std::optional<Bytes> offset_;
};

}  // namespace

void write_struct_member(Text& out, const Frame& frame, NodeId leaf, const Path& path,
                         std::string_view name) {
  const Node& node = frame.type.nodes[leaf];
  const std::string offset = std::to_string(frame.layout.placements[leaf].byte_offset());
  out.put("#define ", path.claim(frame, "_OFFSETOF"), " ", offset, "\n");
  out.put("#define ", path.claim(frame, ""), "(ref) (sde_bytes(ref) + ", offset, ")\n");
  if (node.kind == Node::Kind::opaque) {
    return;
  }
  const std::string_view ref = name == "ref" ? "object" : "ref";
  const bool is_bool = node.kind == Node::Kind::scalar && node.scalar == Scalar::boolean;
  out.put("#define ", path.claim(frame, "_get"), "(", ref,
          is_bool ? ") SDE_GET_BOOL(" : ") SDE_GET(", path.type, ", ", ref, ", ", name, ", \"",
          path.dotted, "\")\n");
  out.put("#define ", path.claim(frame, "_set"), "(", ref, ", ...) SDE_SET(", path.type, ", ", ref,
          ", ", name, ", \"", path.dotted, "\", __VA_ARGS__)\n");
  out.put("#define ", path.claim(frame, "_at"), "(", ref, ") SDE_AT(", path.type, ", ", ref, ", ",
          name, ", \"", path.dotted, "\", ", spell(node.type, frame.context.model), ")\n");
}

void write_accessors(Text& out, const Frame& frame, NodeId node, const Path& path,
                     const std::string& member) {
  AccessorWriter(out, frame, node, path, member).write();
}

}  // namespace sde::emit
