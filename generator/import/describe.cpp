#include "import/describe.hpp"

#include <dwarf.h>

#include <algorithm>
#include <bit>

#include "import/messages.hpp"
#include "layout/tail.hpp"
#include "source/limits.hpp"

namespace sde::dwarf {
namespace {

using Kind = CType::Kind;

// These bound the work for one member. A deeper pointer loses its type, and further dimensions are
// multiplied into the last.
constexpr std::size_t kMostPointers = 16;
constexpr std::size_t kMostDimensions = 32;
constexpr std::size_t kMostModifiers = 1024;

bool is_qualifier(int tag) {
  return tag == DW_TAG_const_type || tag == DW_TAG_volatile_type || tag == DW_TAG_restrict_type ||
         tag == DW_TAG_atomic_type;
}

bool is_pointer(int tag) {
  return tag == DW_TAG_pointer_type || tag == DW_TAG_reference_type ||
         tag == DW_TAG_rvalue_reference_type;
}

Integer within(Integer value, Range range) {
  if (!range.holds(value)) {
    throw Damaged("a size or an offset is out of range");
  }
  return value;
}

Scalar integer_of(Bytes size, bool has_sign) {
  const auto first = static_cast<std::size_t>(has_sign ? Scalar::i8 : Scalar::u8);
  return kScalars[first + static_cast<std::size_t>(std::countr_zero(size))].scalar;
}

bool is_size_of_integer(Bytes size) {
  return std::has_single_bit(size) && size <= 8;
}

// The alignment that compilers give a number or a vector of this size.
Bytes likely_alignment(Bytes size, const Target& target) {
  if (is_size_of_integer(size)) {
    return target.footprint(unsigned_of_size(size)).alignment;
  }
  return std::min(granule_of(size), target.greatest_alignment);
}

bool is_signed_encoding(std::optional<Integer> encoding) {
  return encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
}

class Describer {
 public:
  explicit Describer(const Target& target) : target_(target) {}

  Description run(const Die& die) {
    type_.name_is_tag = has_tag(die);
    type_.size = quantity(die, DW_AT_byte_size);
    type_.stated_alignment = stated_alignment(die);
    const int tag = die.tag();
    if (type_.name_is_tag || tag == DW_TAG_typedef) {
      type_.name = die.name();
    }
    if (tag == DW_TAG_typedef) {
      type_.kind = Kind::alias;
      add_member({}, die);
    } else if (tag == DW_TAG_subroutine_type) {
      type_ = {.kind = Kind::function};
    } else if (tag == DW_TAG_array_type && die.has(DW_AT_GNU_vector)) {
      describe_vector(die);
    } else if (tag == DW_TAG_ptr_to_member_type) {
      describe_member_pointer(die);
    } else if (!type_.size || die.has(DW_AT_declaration)) {
      type_.size.reset();
    } else if (tag == DW_TAG_base_type) {
      describe_number(die);
    } else if (tag == DW_TAG_enumeration_type) {
      describe_enumeration(die);
    } else if (type_.name_is_tag) {
      describe_record(die);
    } else {
      make_opaque(is_pointer(tag) ? "a pointer of this size" : "this kind of type");
    }
    return {std::move(type_), std::move(cores_)};
  }

 private:
  [[nodiscard]] std::optional<Bytes> quantity(const Die& die, unsigned attribute) const {
    const std::optional<Integer> value = die.constant(attribute);
    return value ? std::optional<Bytes>(within(*value, {0, target_.largest_object()}))
                 : std::nullopt;
  }

  static Bytes stated_alignment(const Die& die) {
    const auto alignment = static_cast<Bytes>(
        within(die.constant(DW_AT_alignment).value_or(0), {0, limits::kAlignment}));
    if (alignment != 0 && !std::has_single_bit(alignment)) {
      throw Damaged("an alignment is no power of two");
    }
    return alignment;
  }

  void make_opaque(std::string obstacle) {
    type_.kind = Kind::opaque;
    type_.obstacle = std::move(obstacle);
    if (type_.stated_alignment == 0) {
      type_.stated_alignment = likely_alignment(*type_.size, target_);
    }
  }

  void describe_number(const Die& die) {
    const Bytes size = *type_.size;
    const std::optional<Integer> encoding = die.constant(DW_AT_encoding);
    const bool is_whole = is_signed_encoding(encoding) || encoding == DW_ATE_unsigned ||
                          encoding == DW_ATE_unsigned_char || encoding == DW_ATE_UTF;
    type_.kind = Kind::scalar;
    if (is_whole && is_size_of_integer(size)) {
      const bool is_plain_char = size == 1 && die.name() == "char";
      type_.scalar =
          is_plain_char ? Scalar::character : integer_of(size, is_signed_encoding(encoding));
      type_.char_has_sign = is_plain_char && is_signed_encoding(encoding);
    } else if (encoding == DW_ATE_boolean && size == 1) {
      type_.scalar = Scalar::boolean;
    } else if (encoding == DW_ATE_float && (size == 4 || (size == 8 && target_.has_f64))) {
      type_.scalar = size == 4 ? Scalar::f32 : Scalar::f64;
    } else {
      if (encoding == DW_ATE_complex_float) {
        type_.stated_alignment = likely_alignment(size / 2, target_);
      }
      make_opaque(fmt::format("'{}'", die.name()));
      return;
    }
    const std::optional<Integer> order = die.constant(DW_AT_endianity);
    if (size > 1 && order == (target_.endian == Endian::big ? DW_END_little : DW_END_big)) {
      type_.endian = order == DW_END_big ? Endian::big : Endian::little;
    }
  }

  void describe_vector(const Die& die) {
    Use lanes;
    const std::optional<Die> lane = without_typedefs(die.type());
    const std::optional<Bytes> lane_size = lane ? quantity(*lane, DW_AT_byte_size) : std::nullopt;
    if (!type_.size && lane_size && add_dimensions(die, lanes) && lanes.dimensions.size() == 1) {
      type_.size = product(*lane_size, lanes.dimensions.front());
    }
    if (!type_.size) {
      return;
    }
    // There a vector is aligned to its size, even beyond the target's greatest alignment.
    if (type_.stated_alignment == 0 && (target_.name == "x86_64" || target_.name == "i686")) {
      type_.stated_alignment = granule_of(*type_.size);
    }
    make_opaque("a vector");
  }

  // The Itanium ABI keeps an adjustment of `this` beside a function's address.
  void describe_member_pointer(const Die& die) {
    const std::optional<Die> member = die.type();
    const bool is_method = member && member->tag() == DW_TAG_subroutine_type;
    type_.size = target_.pointer.size * (is_method ? 2 : 1);
    type_.stated_alignment = target_.pointer.alignment;
    make_opaque("a pointer to a member");
  }

  void describe_enumeration(const Die& die) {
    const Bytes size = *type_.size;
    if (!is_size_of_integer(size)) {
      make_opaque("an enum of this size");
      return;
    }
    const std::optional<Die> underlying = without_typedefs(die.type());
    bool has_sign = is_signed_encoding(underlying.value_or(die).constant(DW_AT_encoding));
    for (const Die& child : die.children()) {
      const std::optional<Integer> value = child.constant(DW_AT_const_value);
      if (child.tag() == DW_TAG_enumerator && value) {
        type_.enumerators.push_back({std::string(child.name()), *value});
        has_sign = has_sign || (!underlying && *value < 0);
      }
    }
    type_.kind = Kind::enumeration;
    type_.scalar = integer_of(size, has_sign);
    // A constant's form need not have the sign of its type.
    const Bits width = size * 8;
    for (Enumerator& enumerator : type_.enumerators) {
      enumerator.value &= low_mask(width);
      if (enumerator.value > range_of(type_.scalar, width).most) {
        enumerator.value -= Integer{1} << width;
      }
    }
  }

  void describe_record(const Die& die) {
    type_.kind = die.tag() == DW_TAG_union_type ? Kind::choice : Kind::structure;
    for (const Die& child : die.children()) {
      const int tag = child.tag();
      const bool is_static = child.has(DW_AT_declaration) || child.has(DW_AT_external);
      if (tag == DW_TAG_variant_part) {
        type_.obstacle = "its variants";
      } else if ((tag == DW_TAG_member && !is_static) || tag == DW_TAG_inheritance) {
        describe_member(child);
      }
    }
  }

  void describe_member(const Die& die) {
    CMember member{.name = std::string(die.name()),
                   .width = quantity(die, DW_AT_bit_size),
                   .stated_alignment = stated_alignment(die)};
    const std::optional<Integer> offset = bit_offset(die, member.width);
    if (!offset) {
      type_.obstacle = "an offset that is computed at run time";
    } else if (!member.width || (member.width != 0 && !member.name.empty())) {
      member.offset = static_cast<Bits>(within(*offset, {0, target_.largest_object() * 8}));
      add_member(std::move(member), die);
    }
  }

  // Before DW_AT_data_bit_offset, a bit-field was placed within a storage unit, by the distance
  // from the unit's most significant bit to its own. That is negative if a packed field sticks out.
  [[nodiscard]] std::optional<Integer> bit_offset(const Die& die, std::optional<Bits> width) const {
    if (die.has(DW_AT_data_bit_offset)) {
      return die.constant(DW_AT_data_bit_offset);
    }
    const std::optional<Integer> location = die.location();
    const std::optional<Integer> from_top = die.constant(DW_AT_bit_offset);
    if (!location || !width || !from_top) {
      return location ? std::optional(*location * 8) : std::nullopt;
    }
    const auto distance = static_cast<std::int64_t>(*from_top);
    if (target_.endian == Endian::big) {
      return *location * 8 + distance;
    }
    const std::optional<Die> sized = die.has(DW_AT_byte_size) ? die : without_typedefs(die.type());
    const Bytes unit = sized ? quantity(*sized, DW_AT_byte_size).value_or(0) : 0;
    return (*location + unit) * 8 - distance - *width;
  }

  void add_member(CMember member, const Die& die) {
    cores_.push_back(peel(die.type(), member.use));
    type_.members.push_back(std::move(member));
  }

  // Moves arrays, pointers and qualifiers into `use`, and returns what they are wrapped around.
  std::optional<Die> peel(std::optional<Die> type, Use& use) const {
    for (std::size_t step = 0; type; ++step) {
      const int tag = type->tag();
      if (step == kMostModifiers) {
        throw Damaged("a declarator has no end");
      }
      if (is_pointer(tag) && has_usual_size(*type)) {
        if (use.pointers.size() == kMostPointers) {
          return std::nullopt;
        }
        use.pointers += '*';
      } else if (tag == DW_TAG_array_type && use.holds_core() && !type->has(DW_AT_GNU_vector)) {
        if (!add_dimensions(*type, use)) {
          return std::nullopt;
        }
      } else if (!is_qualifier(tag)) {
        break;
      } else if (use.holds_core()) {
        use.is_atomic = use.is_atomic || tag == DW_TAG_atomic_type;
      } else if (tag == DW_TAG_const_type) {
        use.pointers.back() = 'c';
      }
      type = type->type();
    }
    return type;
  }

  [[nodiscard]] bool has_usual_size(const Die& pointer) const {
    return quantity(pointer, DW_AT_byte_size).value_or(target_.pointer.size) ==
           target_.pointer.size;
  }

  // False if a length is known only at run time.
  bool add_dimensions(const Die& array, Use& use) const {
    for (const Die& subrange : array.children()) {
      const std::optional<std::uint64_t> length = length_of(subrange);
      if (!length) {
        return false;
      }
      if (use.dimensions.size() < kMostDimensions) {
        use.dimensions.push_back(*length);
      } else {
        use.dimensions.back() = product(use.dimensions.back(), *length);
      }
    }
    return true;
  }

  [[nodiscard]] std::optional<std::uint64_t> length_of(const Die& subrange) const {
    if (subrange.has(DW_AT_count)) {
      return quantity(subrange, DW_AT_count);
    }
    if (!subrange.has(DW_AT_upper_bound)) {
      return 0;
    }
    const std::optional<Integer> last = subrange.constant(DW_AT_upper_bound);
    if (!last) {
      return std::nullopt;
    }
    // g++ gives an array of length 0 the last index -1, as a size_t.
    return *last == target_.size_max() ? 0 : within(*last + 1, {0, target_.largest_object()});
  }

  [[nodiscard]] Bytes product(Bytes left, Bytes right) const {
    return static_cast<Bytes>(within(Integer{left} * right, {0, target_.largest_object()}));
  }

  static std::optional<Die> without_typedefs(std::optional<Die> type) {
    for (std::size_t step = 0; step < kMostModifiers; ++step) {
      if (!type || (type->tag() != DW_TAG_typedef && !is_qualifier(type->tag()))) {
        return type;
      }
      type = type->type();
    }
    return std::nullopt;
  }

  const Target& target_;
  CType type_;
  std::vector<std::optional<Die>> cores_;
};

}  // namespace

bool has_tag(const Die& die) {
  const int tag = die.tag();
  return tag == DW_TAG_structure_type || tag == DW_TAG_union_type || tag == DW_TAG_class_type ||
         tag == DW_TAG_enumeration_type;
}

std::optional<Die> unqualified_type_of(const Die& die) {
  std::optional<Die> type = die.type();
  for (std::size_t step = 0; step < kMostModifiers && type && is_qualifier(type->tag()); ++step) {
    type = type->type();
  }
  return type;
}

Description describe(const Die& die, const Target& target) {
  return Describer(target).run(die);
}

}  // namespace sde::dwarf
