#include "emit/sizes.hpp"

#include "emit/formulas.hpp"
#include "emit/spelling.hpp"
#include "emit/values.hpp"
#include "model/infix.hpp"

namespace sde::emit {
namespace {

// The rule for sizes. A subclass says where the shape comes from; `is_checked` chooses between
// sde_size and plain size_t.
class Sizes {
 public:
  Sizes(const Frame& frame, bool is_checked)
      : frame_(frame), type_(frame.type), is_checked_(is_checked) {}
  virtual ~Sizes() = default;

  std::string size(NodeId dynamic) {
    const Node& node = type_.nodes[dynamic];
    if (node.kind == Node::Kind::embedded) {
      return embedded(dynamic);
    }
    if (node.kind == Node::Kind::choice) {
      return by_arm(dynamic, [&](NodeId arm) { return region_size(arm); });
    }
    return multiply(length(dynamic), stride(dynamic + 1));
  }

  std::string stride(NodeId element) {
    const Region& region = frame_.layout.region_of(element);
    if (region.tail.empty()) {
      return constant(region.static_stride());
    }
    if (!region.is_tight) {
      const std::string end = region_size(element);
      return region.granule >= region.alignment ? end : align(end, region.alignment);
    }
    const NodeId only = region.tail.front();
    return type_.nodes[only].kind == Node::Kind::array
               ? size(only)
               : by_arm(only, [&](NodeId arm) { return stride(arm); });
  }

  std::string length(NodeId node) {
    const Array& array = type_.array_at(node);
    if (array.has_constant_length()) {
      return constant(array.length);
    }
    if (array.derived) {
      return exact(derived_length(node));
    }
    return array.formula.size() == 1 ? exact(shape(static_cast<NodeId>(array.formula[0].value)))
                                     : computed_length(node);
  }

  virtual std::string region_size(NodeId node) {
    const Region& region = frame_.layout.region_of(node);
    std::vector<std::string> terms{constant(region.fixed_size)};
    for (const NodeId member : region.tail) {
      if (frame_.layout.placements[member].needs_padding) {
        terms = {padded(sum(terms), member)};
      }
      terms.push_back(size(member));
    }
    return sum(terms);
  }

  // Where the member starts, given where the one before it ends.
  std::string padded(const std::string& end, NodeId member) {
    const Placement& place = frame_.layout.placements[member];
    return place.needs_padding ? align(end, place.alignment) : end;
  }

  [[nodiscard]] std::string constant(Bytes value) const { return exact(std::to_string(value)); }

  [[nodiscard]] std::string add(const std::string& left, const std::string& right) const {
    if (left == constant(0)) {
      return right;
    }
    return is_checked_ ? fmt::format("sde_add({}, {})", left, right)
                       : fmt::format("({} + {})", left, right);
  }

 protected:
  // These two give a size_t.
  virtual std::string shape(NodeId member) = 0;
  virtual std::string derived_length(NodeId array) = 0;
  virtual std::string embedded(NodeId node) = 0;

  virtual std::string computed_length(NodeId array) {
    const std::string call = call_formula(
        Arithmetic::size, frame_.internal_name("length", array), type_.array_at(array).formula,
        [&](NodeId member) { return fmt::format("sde_exact({})", shape(member)); });
    return is_checked_ ? call : call + ".value";
  }

  const Frame& frame_;
  const Type& type_;

 private:
  [[nodiscard]] std::string exact(const std::string& value) const {
    return is_checked_ ? fmt::format("sde_exact({})", value) : value;
  }

  // By halves: clang refuses brackets that nest 256 deep.
  [[nodiscard]] std::string sum(std::span<const std::string> terms) const {
    const std::size_t half = (terms.size() + 1) / 2;
    return half == terms.size() ? terms.front()
                                : add(sum(terms.first(half)), sum(terms.subspan(half)));
  }

  [[nodiscard]] std::string multiply(const std::string& left, const std::string& right) const {
    if (right == constant(1)) {
      return left;
    }
    return is_checked_ ? fmt::format("sde_multiply({}, {})", left, right)
                       : fmt::format("({} * {})", left, right);
  }

  [[nodiscard]] std::string align(const std::string& end, Bytes alignment) const {
    return fmt::format("{}({}, {})", is_checked_ ? "sde_align_up" : "SDE_ALIGN_UP", end, alignment);
  }

  // An object that exists has some arm, so only a check needs to test the last.
  template <typename SizeOf>
  std::string by_arm(NodeId node, const SizeOf& size_of) {
    const Union& choice = type_.union_at(node);
    const auto fallback = std::ranges::find_if(choice.arms, &Arm::is_default);
    const Arm* last = fallback != choice.arms.end() ? &*fallback : nullptr;
    last = last == nullptr && !is_checked_ ? &choice.arms.back() : last;
    const std::string otherwise = last != nullptr ? size_of(last->node) : "sde_refused()";
    const std::string tag = shape(choice.tag);
    std::string text;
    for (const Arm& arm : choice.arms) {
      if (const std::string size = &arm == last ? otherwise : size_of(arm.node);
          size != otherwise) {
        text += fmt::format("{} ? {}{} : ", arm_condition(choice, arm, tag), cast(), size);
      }
    }
    return fmt::format("({}{}{})", text, cast(), otherwise);
  }

  [[nodiscard]] std::string_view cast() const { return is_checked_ ? "" : "(size_t)"; }

  bool is_checked_;
};

// The shape is in the object.
class ObjectSizes : public Sizes {
 public:
  using Sizes::Sizes;

 protected:
  std::string shape(NodeId member) override { return "(size_t)" + load(frame_, member); }

  std::string derived_length(NodeId array) override {
    return fmt::format("{}({})", frame_.internal_name("derive", array), frame_.object);
  }

  std::string embedded(NodeId node) override {
    return fmt::format("sde_sizeof_{}({})", inner(node), frame_.address(node));
  }

  [[nodiscard]] const std::string& inner(NodeId embedded) const {
    return frame_.context.model.types[type_.nodes[embedded].type.id].c_name;
  }
};

// Each offset has a function, so that the text of none repeats those before it.
class StoredSizes final : public ObjectSizes {
 public:
  explicit StoredSizes(const Frame& frame) : ObjectSizes(frame, false) {}

  std::string end_of(NodeId member) { return add(stored_offset(frame_, member), size(member)); }

  std::string region_size(NodeId node) override {
    const Region& region = frame_.layout.region_of(node);
    return region.tail.empty() ? constant(region.fixed_size) : end_of(region.tail.back());
  }
};

// The variable `end` is where the member that is being measured starts.
class ReceivedSizes final : public ObjectSizes {
 public:
  explicit ReceivedSizes(const Frame& frame) : ObjectSizes(frame, true) {}

 protected:
  std::string embedded(NodeId node) override {
    return fmt::format(
        "sde_embedded(sde_validate_{}(sde_bytes(self) + end.value, size - end.value))",
        inner(node));
  }
};

class EmptyDerivedSizes final : public ObjectSizes {
 public:
  explicit EmptyDerivedSizes(const Frame& frame) : ObjectSizes(frame, true) {}

 protected:
  std::string derived_length(NodeId /*array*/) override { return "0"; }
};

class GivenSizes final : public Sizes {
 public:
  GivenSizes(const Frame& frame, const std::vector<std::string>& values, bool is_checked)
      : Sizes(frame, is_checked), values_(values), is_macro_(!is_checked) {}

 protected:
  std::string shape(NodeId member) override {
    const std::string value = values_of(type_, member, values_).front();
    return is_macro_ ? fmt::format("(size_t)({})", value) : value;
  }

  std::string derived_length(NodeId array) override { return shape(array); }

  std::string embedded(NodeId node) override {
    const std::string& inner = frame_.context.model.types[type_.nodes[node].type.id].c_name;
    const std::string arguments = join(values_of(type_, node, values_));
    return is_macro_ ? fmt::format("SDE_MEASURE_{}({})", inner, arguments)
                     : fmt::format("sde_embedded(sde_measure_{}({}))", inner, arguments);
  }

  std::string computed_length(NodeId array) override {
    if (!is_macro_) {
      return Sizes::computed_length(array);
    }
    const auto operand = [&](const FormulaTerm& term) {
      return term.kind == FormulaTerm::Kind::member ? shape(static_cast<NodeId>(term.value))
                                                    : fmt::format("(size_t){}U", term.value);
    };
    return to_infix(type_.array_at(array).formula, operand, "(size_t)", true);
  }

 private:
  const std::vector<std::string>& values_;
  bool is_macro_;
};

bool may_be_negative(const Node& member) {
  return is_signed(member.scalar) || member.scalar == Scalar::character;
}

std::string widened(std::string_view prefix, const Node& member, const std::string& value) {
  return fmt::format("{}_from_{}signed({})", prefix, may_be_negative(member) ? "" : "un", value);
}

void define_offset_functions(Text& out, const Frame& frame, const Region& region) {
  StoredSizes sizes(frame);
  for (std::size_t rank = 1; rank < region.tail.size(); ++rank) {
    const NodeId member = region.tail[rank];
    out.open("SDE_INLINE size_t {}(const void *self)", frame.internal_name("offset", member));
    out.line("(void)self;");
    out.line("return {};", sizes.padded(sizes.end_of(region.tail[rank - 1]), member));
    out.close();
  }
}

}  // namespace

void refuse_if(Text& out, const std::string& condition) {
  out.open("if ({})", condition);
  out.line("return 0;");
  out.close();
}

std::vector<std::string> values_of(const Type& type, NodeId node,
                                   const std::vector<std::string>& all) {
  std::vector<std::string> own;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (type.shape[index].node == node) {
      own.push_back(all[index]);
    }
  }
  return own;
}

std::string stored_length(const Frame& frame, NodeId array) {
  return StoredSizes(frame).length(array);
}

std::string stored_stride(const Frame& frame, NodeId element) {
  return StoredSizes(frame).stride(element);
}

std::string computed_offset(const Frame& frame, NodeId dynamic) {
  const Placement& place = frame.layout.placements[dynamic];
  return place.has_constant_offset
             ? std::to_string(place.byte_offset())
             : fmt::format("{}({})", frame.internal_name("offset", dynamic), frame.object);
}

std::string stored_offset(const Frame& frame, NodeId dynamic) {
  const NodeId kept = frame.type.nodes[dynamic].offset_member;
  const bool is_read = kept != kNone && !frame.layout.placements[dynamic].has_constant_offset;
  return is_read ? load(frame, kept) : computed_offset(frame, dynamic);
}

std::string live_length(const Frame& frame, NodeId array, NodeId changed) {
  const Formula& live = frame.type.array_at(array).live;
  if (live.empty()) {
    return stored_length(frame, array);
  }
  const std::string count =
      call_formula(Arithmetic::count, frame.internal_name("live", array), live, [&](NodeId member) {
        return widened("sde_count", frame.type.nodes[member],
                       member == changed ? "value" : load(frame, member));
      });
  return fmt::format("sde_live({}, {})", count, stored_length(frame, array));
}

void define_size_functions(Text& out, const Frame& frame) {
  const Type& type = frame.type;
  for (NodeId node = 1; node < type.nodes.size(); ++node) {
    if (type.nodes[node].kind != Node::Kind::array || type.is_inherited(node)) {
      continue;
    }
    const Array& array = type.array_at(node);
    define_formula(out, Arithmetic::size, frame.internal_name("length", node), array.formula,
                   frame);
    define_formula(out, Arithmetic::count, frame.internal_name("live", node), array.live, frame);
    if (array.derived) {
      define_call(out, frame.internal_name("derive", node), *array.derived, frame);
    }
  }
  if (!type.is_dynamic()) {
    return;
  }
  // An inner region comes after the one that holds it, and its offsets are needed first.
  for (std::size_t index = frame.layout.regions.size(); index-- > 0;) {
    define_offset_functions(out, frame, frame.layout.regions[index]);
  }
  out.open("SDE_INLINE size_t sde_sizeof_{}(const void *self)", type.c_name);
  out.line("(void)self;");
  const std::string size = StoredSizes(frame).region_size(kRoot);
  out.line("return {};", frame.layout.size == 0 ? fmt::format("sde_at_least_one({})", size) : size);
  out.close();
}

void write_measurement(Text& out, const Frame& frame, const std::vector<std::string>& values) {
  const Target& target = frame.context.target;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Node& node = frame.type.nodes[frame.type.shape[index].node];
    const Integer most = node.is_shape ? range_of(node, target).most : target.size_max();
    if (most < target.size_max()) {
      refuse_if(out, fmt::format("{} > {}", values[index], literal(most)));
    } else {
      out.line("(void){};", values[index]);
    }
  }
  GivenSizes sizes(frame, values, true);
  out.line("sde_size end = {};", sizes.constant(frame.layout.size));
  for (const NodeId member : frame.layout.regions.front().tail) {
    out.line("end = {};", sizes.add(sizes.padded("end", member), sizes.size(member)));
  }
  out.line("return sde_object_size(end, SIZE_MAX);");
}

std::string constant_size(const Frame& frame, const std::vector<std::string>& values) {
  if (!frame.type.is_dynamic()) {
    return fmt::format("((size_t){})", frame.layout.size);
  }
  const std::string size = GivenSizes(frame, values, false).region_size(kRoot);
  return frame.layout.size == 0 ? fmt::format("({0} == 0 ? (size_t)1 : {0})", size) : size;
}

void write_validation(Text& out, const Frame& frame) {
  const Type& type = frame.type;
  for (const ShapeValue& value : type.shape) {
    const Node& node = type.nodes[value.node];
    const Target& target = frame.context.target;
    if (node.is_shape &&
        (may_be_negative(node) || range_of(node, target).most > target.size_max())) {
      refuse_if(out, widened("sde", node, load(frame, value.node)) + ".refused");
    }
  }
  ReceivedSizes sizes(frame);
  out.line("sde_size end = {};", sizes.constant(frame.layout.size));
  for (const NodeId member : frame.layout.regions.front().tail) {
    const Node& node = type.nodes[member];
    if (frame.layout.placements[member].needs_padding) {
      out.line("end = {};", sizes.padded("end", member));
    }
    if (node.kind == Node::Kind::embedded) {
      refuse_if(out, "!sde_is_within(end, size)");
    } else if (node.is_open_ended) {
      // The function may read whatever comes before its array.
      refuse_if(out, fmt::format("!sde_is_within({}, size)",
                                 sizes.add("end", EmptyDerivedSizes(frame).size(member))));
    }
    if (node.offset_member != kNone) {
      refuse_if(out, fmt::format("{} != end.value", load(frame, node.offset_member)));
    }
    out.line("end = {};", sizes.add("end", sizes.size(member)));
  }
  refuse_if(out, "!sde_is_within(end, size)");
}

}  // namespace sde::emit
