#include "import/fit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "layout/tail.hpp"

namespace sde::dwarf {
namespace {

// A longer gap is not written as unnamed bit-fields.
constexpr Bits kMostPadding = 128 * 8;

enum class Nesting : std::uint8_t { whole_type, in_place };

// Where the `c` layout puts a bit-field when the next free bit of its struct is `next`, and what
// that adds to the struct's alignment. These are the rules of layout/sequence.cpp, for ELF targets.
struct BitFieldPlace {
  Bits offset = 0;
  Bytes alignment = 1;
};

BitFieldPlace place_bit_field(Scalar unit, Bits width, bool is_named, Bits next,
                              const Target& target) {
  if (target.bit_fields == BitFieldRules::contiguous) {
    const bool is_whole = width >= 8 && std::has_single_bit(width);
    const Bytes whole = is_whole ? target.footprint(unsigned_of_size(width / 8)).alignment : 1;
    return {next, next % (whole * 8) == 0 ? whole : 1};
  }
  const Footprint footprint = target.footprint(unit);
  const Bits boundary = footprint.alignment * 8;
  const bool fits = next % boundary + width <= footprint.size * 8;
  const bool aligns = is_named || target.bit_fields == BitFieldRules::arm;
  return {fits ? next : round_up(next, boundary), aligns ? footprint.alignment : 1};
}

// The greatest alignment that a member can have in a record whose own is at most `ceiling`.
Bytes ceiling_for(const Field& member, Bytes ceiling) {
  return member.offset % 8 == 0 ? std::min(ceiling, granule_of(member.offset / 8)) : 0;
}

// The least alignment that moves `from` to `to`.
Bytes alignment_to_skip(Bits from, Bits to) {
  return std::bit_ceil((to - from) / 8 + 1);
}

// Fills one struct or union, member by member.
class Filler {
 public:
  Filler(Field& record, bool is_packed, const Target& target)
      : record_(record), is_packed_(is_packed), target_(target) {
    for (const Field& member : record.members) {
      bit_order_ = member.width && member.endian ? member.endian : bit_order_;
    }
  }

  [[nodiscard]] Bits next() const { return record_.form == Field::Form::choice ? 0 : end_; }
  [[nodiscard]] Bits end() const { return end_; }

  void add(Field member) {
    end_ = std::max(end_, member.offset + member.size());
    record_.members.push_back(std::move(member));
  }

  // The padding adds nothing to `record_.alignment`. In a union it is one more arm.
  void pad_to(Bits offset) {
    std::vector<Field> pieces = padding(next(), offset);
    if (record_.form == Field::Form::choice && pieces.size() > 1) {
      record_.members.push_back({.form = Field::Form::structure, .members = std::move(pieces)});
    } else {
      std::ranges::move(pieces, std::back_inserter(record_.members));
    }
    end_ = std::max(end_, offset);
  }

 private:
  [[nodiscard]] std::vector<Field> padding(Bits from, Bits to) const {
    std::vector<Field> pieces;
    while (from < to) {
      const bool is_long = from % 8 == 0 && to - from > kMostPadding;
      Field piece = is_long ? filling((to - from) / 8) : unnamed_bit_field(from, to);
      piece.endian = piece.width ? bit_order_ : std::nullopt;
      from += piece.size();
      pieces.push_back(std::move(piece));
    }
    return pieces;
  }

  static Field filling(Bytes size) {
    return {.name = {.declared = "padding", .is_made_up = true},
            .type = fmt::format("opaque({}, 1)", size),
            .element_size = size};
  }

  // The narrowest that reaches `to`, or else the one that gets furthest.
  [[nodiscard]] Field unnamed_bit_field(Bits from, Bits to) const {
    Field best;
    for (const Scalar unit : {Scalar::u8, Scalar::u16, Scalar::u32, Scalar::u64}) {
      const Bits unit_size = target_.footprint(unit).size * 8;
      const Bits width = std::min(to - from, unit_size - from % unit_size);
      const BitFieldPlace place = place_bit_field(unit, width, false, from, target_);
      if (width > best.width.value_or(0) && (is_packed_ || place.alignment <= record_.alignment)) {
        best = {.type = std::string(info(unit).name), .width = width};
      }
    }
    return best;
  }

  Field& record_;
  bool is_packed_;
  const Target& target_;
  Bits end_ = 0;
  // Padding takes the byte order of the bit-fields, or it could share no byte with them.
  std::optional<Endian> bit_order_;
};

// A struct in place is aligned only as far as its size allows, as a named type would be.
bool can_raise(const Field& member, Bytes alignment) {
  return member.is_leaf() || !member.dimensions.empty() || member.element_size % alignment == 0;
}

// A struct in place has no attributes of its own, only those of the member that it is. So its first
// member carries the alignment that rounds its size up.
void pass_alignment_inwards(Field& record) {
  if (!record.members.empty() && record.members.front().offset == 0) {
    Bytes& first = record.members.front().stated_alignment;
    first = std::max(first, record.stated_record_alignment);
  }
}

// Returns the alignment that the member then has, or nothing if it cannot lie where it does.
std::optional<Bytes> fit_member_as_c(Field& member, Bytes ceiling, Filler& filler,
                                     const Target& target) {
  const Bytes most = ceiling_for(member, ceiling);
  Bytes alignment = member.width ? 0 : member.alignment;
  if (alignment > most) {
    return std::nullopt;
  }
  const Bits gap = member.offset - filler.next();
  const Bytes skip = gap > kMostPadding ? alignment_to_skip(filler.next(), member.offset) : 0;
  const Bytes usual = member.width ? 0 : member.usual_alignment;
  for (const Bytes wanted : {usual, member.stated_alignment, skip}) {
    if (wanted > std::max<Bytes>(alignment, 1) && wanted <= most && can_raise(member, wanted)) {
      member.raised_alignment = wanted;
      alignment = wanted;
    }
  }
  Bits start = round_up(filler.next(), std::max<Bits>(alignment * 8, 1));
  if (member.width) {
    const BitFieldPlace there =
        place_bit_field(member.unit, *member.width, true, member.offset, target);
    if (there.offset != member.offset || there.alignment > ceiling) {
      return std::nullopt;
    }
    start = place_bit_field(member.unit, *member.width, true, start, target).offset;
    alignment = std::max(alignment, there.alignment);
  }
  if (start != member.offset) {
    filler.pad_to(member.offset);
  }
  return alignment;
}

// Gives the record the alignment that it states, or that explains its tail, and else pads the tail.
// `likely` is an alignment that needs no evidence but the tail itself.
void fit_tail(Field& record, Filler& filler, Bytes likely, Bytes ceiling, Nesting nesting) {
  const Bits size = record.element_size * 8;
  const auto falls_short = [&] {
    return !record.is_dynamic && round_up(filler.end(), record.alignment * 8) != size;
  };
  const auto raise = [&](Bytes alignment) {
    if (nesting == Nesting::whole_type && alignment > record.alignment && alignment <= ceiling) {
      record.alignment = alignment;
      record.raised_alignment = alignment;
    }
  };
  raise(record.stated_record_alignment);
  if (falls_short() && round_up(filler.end(), likely * 8) == size) {
    raise(likely);
  }
  if (falls_short() && size - filler.end() > kMostPadding) {
    raise(alignment_to_skip(filler.end(), size));
  }
  if (falls_short()) {
    filler.pad_to(size);
  }
}

Bytes own_ceiling(const Field& record) {
  const Bytes stated = record.stated_record_alignment;
  return std::min(granule_of(record.element_size), stated != 0 ? stated : granule_of(0));
}

// Under `packed` a struct in place has no tail padding, unless it is an element or the whole type.
// Returns the bits that the record then takes.
Bits fit_packed_record(Field& record, Bytes ceiling, Nesting nesting, const Target& target) {
  const bool is_element = !record.dimensions.empty();
  if (is_element) {
    pass_alignment_inwards(record);
  }
  ceiling = std::min(ceiling, own_ceiling(record));
  record.alignment = 1;
  Filler filler(record, true, target);
  for (Field& member : std::exchange(record.members, {})) {
    const Bytes most = ceiling_for(member, ceiling);
    if (member.is_leaf()) {
      member.alignment = 1;
    } else {
      const Bits taken = fit_packed_record(member, most, Nesting::in_place, target);
      member.element_size = taken / 8;
    }
    const auto is_reached_by = [&](Bytes alignment) {
      const bool may_start_anywhere = member.width && alignment == 1;
      return round_up(filler.next(), may_start_anywhere ? 1 : alignment * 8) == member.offset;
    };
    const auto raise = [&](Bytes alignment) {
      if (alignment > member.alignment && alignment <= most) {
        member.alignment = alignment;
        member.raised_alignment = alignment;
      }
    };
    raise(member.stated_alignment);
    // Under `#pragma pack(n)`, a member is aligned as usual, but to no more than n.
    const Bytes likely = std::min(member.usual_alignment, most);
    if (!is_reached_by(member.alignment) && likely > 1 && is_reached_by(likely)) {
      raise(likely);
    }
    if (!is_reached_by(member.alignment) && member.offset - filler.next() > kMostPadding) {
      raise(alignment_to_skip(filler.next(), member.offset));
    }
    if (!is_reached_by(member.alignment)) {
      filler.pad_to(member.offset);
    }
    record.alignment = std::max(record.alignment, member.alignment);
    filler.add(std::move(member));
  }
  if (nesting == Nesting::in_place && !is_element) {
    return round_up(filler.end(), 8);
  }
  const Bytes likely = std::min(record.usual_alignment, ceiling);
  fit_tail(record, filler, likely, ceiling, nesting);
  return record.element_size * 8;
}

bool fit_record_as_c(Field& record, Nesting nesting, const Target& target) {
  if (nesting == Nesting::in_place) {
    pass_alignment_inwards(record);
  }
  const Bytes ceiling = own_ceiling(record);
  record.alignment = 1;
  Filler filler(record, false, target);
  for (Field& member : std::exchange(record.members, {})) {
    if (!member.is_leaf() && !fit_record_as_c(member, Nesting::in_place, target)) {
      return false;
    }
    const std::optional<Bytes> alignment = fit_member_as_c(member, ceiling, filler, target);
    if (!alignment) {
      return false;
    }
    record.alignment = std::max(record.alignment, *alignment);
    filler.add(std::move(member));
  }
  // What a member could not take itself, its record still does.
  if (record.stated_record_alignment == 0 && record.usual_alignment <= ceiling) {
    record.stated_record_alignment = record.usual_alignment;
  }
  fit_tail(record, filler, 1, ceiling, nesting);
  return true;
}

}  // namespace

bool fit_as_c(Field& record, const Target& target) {
  return fit_record_as_c(record, Nesting::whole_type, target);
}

void fit_as_packed(Field& record, const Target& target) {
  fit_packed_record(record, granule_of(0), Nesting::whole_type, target);
}

}  // namespace sde::dwarf
