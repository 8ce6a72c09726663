#include "layout/sequence.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace sde {
namespace {

class Sequencer {
 public:
  Sequencer(const Type& type, Policy policy, Bytes base_size, const Target& target,
            std::vector<Placement>& placements)
      : type_(type),
        is_packed_(policy == Policy::packed),
        base_size_(base_size),
        target_(target),
        placements_(placements) {}

  Extent place_region(NodeId node) {
    measure(node);
    Cursor cursor;
    Bytes alignment = 1;
    if (type_.is_dissolved(node)) {
      cursor.next = place_members(node, 0, alignment);
    } else {
      place(node, cursor, alignment);
    }
    return {cursor.next, std::max(alignment, placements_[node].alignment)};
  }

 private:
  // The state of the struct that is being filled.
  struct Cursor {
    Bits start = 0;
    Bits next = 0;
    // Microsoft's rules: the unit that the last bit-field lies in, if the last member was one.
    Bits unit_end = 0;
    Bits unit_size = 0;
    bool last_was_msb_first = false;
    bool in_union = false;
  };

  [[nodiscard]] bool is_base(NodeId node) const { return node == 1 && type_.base != kNone; }

  // Gives each dissolved node the alignment that its start needs.
  Bytes measure(NodeId node) {
    const Node& member = type_.nodes[node];
    Bytes& alignment = placements_[node].alignment;
    if (member.width) {
      return bit_field_alignment(member);
    }
    if (type_.is_dissolved(node) && !is_base(node)) {
      alignment = member.raised_alignment;
      type_.for_each_child(node,
                           [&](NodeId child) { alignment = std::max(alignment, measure(child)); });
    }
    return alignment;
  }

  // What the field adds to its struct's alignment wherever it lies.
  [[nodiscard]] Bytes bit_field_alignment(const Node& field) const {
    const Bytes natural = target_.footprint(field.scalar).alignment;
    const auto counts = [&] {
      switch (target_.bit_fields) {
        case BitFieldRules::system_v:
          return !field.is_padding();
        case BitFieldRules::arm:
          return true;
        case BitFieldRules::microsoft:
          return field.width != 0 && type_.nodes[field.parent].kind != Node::Kind::choice;
        default:
          return false;
      }
    };
    return std::max(field.raised_alignment, !is_packed_ && counts() ? natural : 1);
  }

  // Returns the end of the last member. `alignment` gains what only placing reveals.
  Bits place_members(NodeId node, Bits start, Bytes& alignment) {
    const bool is_union = type_.nodes[node].kind == Node::Kind::choice;
    Cursor cursor{.start = start, .next = start};
    Bits end = start;
    type_.for_each_child(node, [&](NodeId child) {
      if (is_union) {
        cursor = {.start = start, .next = start, .in_union = true};
      }
      place(child, cursor, alignment);
      end = std::max({end, cursor.next, cursor.unit_end});
    });
    return end;
  }

  void place(NodeId node, Cursor& cursor, Bytes& outer_alignment) {
    const Node& member = type_.nodes[node];
    Placement& placement = placements_[node];
    if (is_base(node)) {
      cursor.next = base_size_ * 8;
      return;
    }
    if (member.width) {
      place_bit_field(member, placement, cursor, outer_alignment);
      return;
    }
    if (member.is_dynamic && !type_.is_dissolved(node)) {
      return;
    }
    close_unit(cursor);
    const Bits end = type_.is_dissolved(node) ? place_nested(node, cursor)
                                              : start_of(node, cursor) + placement.size;
    cursor.next = std::max(cursor.next, end);
    outer_alignment = std::max(outer_alignment, placement.alignment);
  }

  Bits start_of(NodeId node, const Cursor& cursor) {
    const std::optional<Bytes>& pin = type_.nodes[node].pin;
    Placement& placement = placements_[node];
    placement.offset = pin ? *pin * 8 : round_up(cursor.next, placement.alignment * 8);
    return placement.offset;
  }

  Bits place_nested(NodeId node, const Cursor& cursor) {
    Bytes& alignment = placements_[node].alignment;
    Bytes found = alignment;
    Bits start = start_of(node, cursor);
    Bits end = place_members(node, start, found);
    if (found > alignment) {
      alignment = found;
      start = start_of(node, cursor);
      end = place_members(node, start, found);
    }
    const bool has_tail_padding = !is_packed_ && !type_.nodes[node].is_dynamic;
    return start + round_up(end - start, has_tail_padding ? alignment * 8 : 8);
  }

  static void close_unit(Cursor& cursor) {
    cursor.next = std::max(cursor.next, cursor.unit_end);
    cursor.unit_size = 0;
  }

  void place_bit_field(const Node& field, Placement& placement, Cursor& cursor, Bytes& alignment) {
    const Bits before = cursor.next;
    // Two orders of numbering cannot share a byte.
    if (std::exchange(cursor.last_was_msb_first, placement.is_msb_first) !=
        placement.is_msb_first) {
      cursor.next = round_up(cursor.next, 8);
    }
    if (field.pin || field.raised_alignment > 1) {
      close_unit(cursor);
      cursor.next = field.pin ? *field.pin * 8 : round_up(cursor.next, field.raised_alignment * 8);
    }
    const Footprint unit = target_.footprint(field.scalar);
    if (field.pin) {
      // The pin overrides the target's rules.
    } else if (is_packed_) {
      cursor.next = round_up(cursor.next, placement.size == 0 ? 8 : 1);
    } else if (target_.bit_fields == BitFieldRules::microsoft) {
      advance_as_microsoft(unit, placement.size, cursor, alignment);
    } else if (target_.bit_fields == BitFieldRules::contiguous) {
      advance_contiguously(placement.size, cursor, alignment);
    } else {
      advance_as_system_v(unit, placement.size, cursor);
    }
    placement.offset = cursor.next;
    cursor.next = std::max(before, cursor.next + placement.size);
  }

  static void advance_as_system_v(Footprint unit, Bits width, Cursor& cursor) {
    const Bits boundary = unit.alignment * 8;
    const Bits used = cursor.next - cursor.start;
    if (width == 0 || used % boundary + width > unit.size * 8) {
      cursor.next = cursor.start + round_up(used, boundary);
    }
  }

  static void advance_as_microsoft(Footprint unit, Bits width, Cursor& cursor, Bytes& alignment) {
    const bool follows_bit_field = cursor.unit_size != 0;
    const bool fits = cursor.unit_size == unit.size * 8 && cursor.next + width <= cursor.unit_end;
    if (width == 0 ? !follows_bit_field : fits) {
      return;
    }
    close_unit(cursor);
    cursor.next = cursor.start + round_up(cursor.next - cursor.start, unit.alignment * 8);
    if (width != 0) {
      cursor.unit_size = unit.size * 8;
      cursor.unit_end = cursor.next + cursor.unit_size;
    }
    if (!cursor.in_union) {
      alignment = std::max(alignment, unit.alignment);
    }
  }

  // GCC treats a field that has the width and the place of a whole integer as that integer.
  void advance_contiguously(Bits width, Cursor& cursor, Bytes& alignment) const {
    const Bits used = cursor.next - cursor.start;
    if (width == 0) {
      cursor.next = cursor.start + round_up(used, target_.greatest_alignment * 8);
      alignment = std::max(alignment, target_.greatest_alignment);
    } else if (width >= 8 && std::has_single_bit(width)) {
      const Bytes whole = target_.footprint(unsigned_of_size(width / 8)).alignment;
      alignment = std::max(alignment, used % (whole * 8) == 0 ? whole : 1);
    }
  }

  const Type& type_;
  bool is_packed_;
  Bytes base_size_;
  const Target& target_;
  std::vector<Placement>& placements_;
};

}  // namespace

Extent place_in_sequence(const Type& type, NodeId region, Policy policy, Bytes base_size,
                         const Target& target, std::vector<Placement>& placements) {
  return Sequencer(type, policy, base_size, target, placements).place_region(region);
}

}  // namespace sde
