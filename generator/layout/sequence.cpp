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
    // Microsoft's rules: the unit that the last bit-field lies in, if the last member or arm was
    // one.
    Bits unit_end = 0;
    Bits unit_size = 0;
    bool last_was_msb_first = false;
    bool in_union = false;
  };

  [[nodiscard]] bool is_base(NodeId node) const { return node == 1 && type_.base != kNone; }

  // Gives each dissolved node the alignment that its start needs, but for its bit-fields' share.
  Bytes measure(NodeId node) {
    const Node& member = type_.nodes[node];
    Bytes& alignment = placements_[node].alignment;
    if (type_.is_dissolved(node) && !is_base(node)) {
      alignment = member.raised_alignment;
      type_.for_each_child(node,
                           [&](NodeId child) { alignment = std::max(alignment, measure(child)); });
    }
    return alignment;
  }

  // Returns the end of the last member. `alignment` gains what only placing reveals.
  Bits place_members(NodeId node, Bits start, Bytes& alignment) {
    const bool is_union = type_.nodes[node].kind == Node::Kind::choice;
    Cursor cursor{.start = start, .next = start};
    Bits end = start;
    type_.for_each_child(node, [&](NodeId child) {
      if (is_union) {
        cursor = {.start = start, .next = start, .unit_size = cursor.unit_size, .in_union = true};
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
    // A member's own `@align` moves it, but as in C does not pad it.
    Bytes found = type_.nodes[node].type_alignment;
    Bits start = start_of(node, cursor);
    Bits end = place_members(node, start, found);
    if (found > alignment) {
      alignment = found;
      start = start_of(node, cursor);
      end = place_members(node, start, found);
    }
    const bool has_tail_padding = !is_packed_ && !type_.nodes[node].is_dynamic;
    return start + round_up(end - start, has_tail_padding ? found * 8 : 8);
  }

  static void close_unit(Cursor& cursor) {
    cursor.next = std::max(cursor.next, cursor.unit_end);
    cursor.unit_size = 0;
  }

  // Each struct counts from its own start, which an unnamed field does not align.
  static void skip_to_boundary(Bytes alignment, Cursor& cursor) {
    cursor.next = cursor.start + round_up(cursor.next - cursor.start, alignment * 8);
  }

  void place_bit_field(const Node& field, Placement& placement, Cursor& cursor, Bytes& alignment) {
    const Bits before = cursor.next;
    // Two orders of numbering cannot share a byte.
    if (std::exchange(cursor.last_was_msb_first, placement.is_msb_first) !=
        placement.is_msb_first) {
      skip_to_boundary(1, cursor);
    }
    const Bytes demanded = advance(field, cursor);
    alignment = std::max(alignment, demanded);
    placement.alignment = std::min(demanded, field.raised_alignment);
    placement.offset = cursor.next;
    cursor.next = std::max(before, cursor.next + placement.size);
  }

  // Each `advance` moves to the field's first bit, and returns the alignment that the field demands
  // of its struct.
  Bytes advance(const Node& field, Cursor& cursor) const {
    if (field.pin) {
      close_unit(cursor);
      cursor.next = *field.pin * 8;
      const bool type_counts =
          !is_packed_ && !field.is_padding() && target_.bit_fields != BitFieldRules::contiguous;
      return type_counts ? own_alignment(field) : field.raised_alignment;
    }
    if (is_packed_) {
      skip_as_asked(field, cursor);
      return field.raised_alignment;
    }
    switch (target_.bit_fields) {
      case BitFieldRules::microsoft:
        return advance_as_microsoft(field, cursor);
      case BitFieldRules::contiguous:
        return advance_contiguously(field, cursor);
      case BitFieldRules::clang:
        return advance_as_clang(field, cursor);
      default:
        return advance_as_gcc(field, cursor);
    }
  }

  static void skip_as_asked(const Node& field, Cursor& cursor) {
    if (field.raised_alignment > 1 || field.width == 0) {
      skip_to_boundary(field.raised_alignment, cursor);
    }
  }

  [[nodiscard]] Bytes own_alignment(const Node& field) const {
    return std::max(target_.footprint(field.scalar).alignment, field.raised_alignment);
  }

  void keep_within_unit(const Node& field, Bytes alignment, Cursor& cursor) const {
    const Bits used = (cursor.next - cursor.start) % (alignment * 8);
    if (field.width == 0 || used + *field.width > target_.footprint(field.scalar).size * 8) {
      skip_to_boundary(alignment, cursor);
    }
  }

  // GCC treats a field that has the width and the place of a whole integer as that integer. Only
  // `@align` brings out that i686 would like its 8-byte integers aligned to 8.
  [[nodiscard]] Bytes alignment_as_integer(const Node& field, const Cursor& cursor) const {
    const Bits width = *field.width;
    if (width < 8 || !std::has_single_bit(width)) {
      return 1;
    }
    const Bytes alignment = field.raised_alignment > 1
                                ? std::min(width / 8, target_.greatest_alignment)
                                : target_.footprint(unsigned_of_size(width / 8)).alignment;
    return (cursor.next - cursor.start) % (alignment * 8) == 0 ? alignment : 1;
  }

  Bytes advance_as_gcc(const Node& field, Cursor& cursor) const {
    const Bytes alignment = std::max(own_alignment(field), alignment_as_integer(field, cursor));
    skip_as_asked(field, cursor);
    keep_within_unit(field, target_.footprint(field.scalar).alignment, cursor);
    return field.is_padding() && target_.bit_fields != BitFieldRules::arm ? 1 : alignment;
  }

  Bytes advance_as_clang(const Node& field, Cursor& cursor) const {
    keep_within_unit(field, own_alignment(field), cursor);
    skip_as_asked(field, cursor);
    return field.is_padding() ? 1 : own_alignment(field);
  }

  Bytes advance_as_microsoft(const Node& field, Cursor& cursor) const {
    const Bits width = *field.width;
    const Bits unit_size = target_.footprint(field.scalar).size * 8;
    const bool follows_bit_field = cursor.unit_size != 0;
    const bool fits = cursor.unit_size == unit_size && cursor.next + width <= cursor.unit_end;
    if (width == 0 ? !follows_bit_field : fits) {
      return 1;
    }
    close_unit(cursor);
    skip_to_boundary(own_alignment(field), cursor);
    cursor.unit_size = width == 0 ? 0 : unit_size;
    cursor.unit_end = cursor.next + (cursor.in_union ? unit_size : cursor.unit_size);
    return cursor.in_union ? 1 : own_alignment(field);
  }

  Bytes advance_contiguously(const Node& field, Cursor& cursor) const {
    const Bytes least =
        field.width == 0 ? target_.greatest_alignment : alignment_as_integer(field, cursor);
    skip_as_asked(field, cursor);
    if (field.width == 0) {
      skip_to_boundary(least, cursor);
    }
    return std::max(least, field.raised_alignment);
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
