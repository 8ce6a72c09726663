#include "emit/windows.hpp"

#include <algorithm>
#include <bit>

#include "layout/tail.hpp"

namespace sde::emit {
namespace {

// Sorted, disjoint ranges of whole bytes.
using Ranges = std::vector<BitRange>;

template <typename Predicate>
Ranges bytes_of_pieces(const Frame& frame, NodeId node, const Predicate& counts) {
  Ranges ranges;
  frame.type.for_each_piece(node, [&](NodeId piece) {
    const Placement& place = frame.layout.placements[piece];
    if (!frame.type.nodes[piece].is_padding() && counts(piece)) {
      ranges.push_back(whole_bytes({place.offset, place.offset + place.size}));
    }
  });
  return merged(std::move(ranges));
}

template <typename Compute>
const Ranges& remembered(std::map<std::pair<TypeId, NodeId>, Ranges>& known, const Frame& frame,
                         NodeId node, const Compute& compute) {
  const auto [entry, is_new] = known.try_emplace({frame.id, node});
  if (is_new) {
    entry->second = compute();
  }
  return entry->second;
}

// Where the padding that starts at `end` stops. A subtype may use that of an abstract type.
Bits end_of_padding(const Frame& frame, NodeId field, Bits end) {
  const Region& region = frame.layout.region_of(field);
  if (region.node == kRoot && frame.type.is_abstract) {
    return end;
  }
  const Ranges& used = remembered(frame.context.used_bytes, frame, region.node, [&] {
    return bytes_of_pieces(frame, region.node, [](NodeId /*piece*/) { return true; });
  });
  if (const auto next = std::ranges::upper_bound(used, end, {}, &BitRange::end);
      next != used.end()) {
    return std::max(end, next->begin);
  }
  const NodeId holder = frame.type.nodes[region.node].parent;
  const bool is_arm = holder != kNone && frame.type.nodes[holder].kind == Node::Kind::choice;
  return (is_arm || !region.tail.empty() ? region.fixed_size : region.static_stride()) * 8;
}

BitRange writable_around(const Frame& frame, NodeId field) {
  const Type& type = frame.type;
  const NodeId compartment = type.compartment_of(field);
  const Ranges& runs = remembered(frame.context.bit_field_bytes, frame, compartment, [&] {
    return bytes_of_pieces(frame, compartment, [&](NodeId piece) {
      return type.nodes[piece].width && type.compartment_of(piece) == compartment;
    });
  });
  const BitRange run =
      *std::ranges::upper_bound(runs, frame.layout.placements[field].offset, {}, &BitRange::end);
  return {run.begin, end_of_padding(frame, field, run.end)};
}

// Neighbours that share a wide window are read and written together, as C's bit-fields are.
Ranges cover(BitRange needed, BitRange allowed, Bits widest) {
  const Bits least = std::bit_ceil(needed.end - needed.begin);
  for (Bits size = std::min<Bits>(std::max(widest, least), 64); size >= least; size /= 2) {
    const Bits begin = needed.begin / size * size;
    if (begin >= allowed.begin && begin + size >= needed.end && begin + size <= allowed.end) {
      return {{begin, begin + size}};
    }
  }
  if (least <= 64 && least <= allowed.end - allowed.begin) {
    const Bits begin = std::min(needed.begin, allowed.end - least);
    return {{begin, begin + least}};
  }
  Ranges pieces;
  for (Bits begin = needed.begin; begin < needed.end; begin = pieces.back().end) {
    pieces.push_back({begin, begin + std::bit_floor(needed.end - begin)});
  }
  return pieces;
}

}  // namespace

std::vector<Window> windows_of(const Frame& frame, NodeId scalar) {
  if (frame.type.is_inherited(scalar)) {
    return windows_of(Frame(frame.type.base, frame.context), scalar - 1);
  }
  const Node& node = frame.type.nodes[scalar];
  const Target& target = frame.context.target;
  const Placement& place = frame.layout.placements[scalar];
  const BitRange field{place.offset, place.offset + place.size};
  const bool is_big =
      node.width ? place.is_msb_first : node.endian.value_or(target.endian) == Endian::big;
  // No wider than its declared type, as in C, nor than a register.
  const Bits widest = std::min(target.footprint(node.scalar).size, target.pointer.size) * 8;
  const Ranges ranges = node.width
                            ? cover(whole_bytes(field), writable_around(frame, scalar), widest)
                            : Ranges{field};
  std::vector<Window> windows;
  for (const BitRange& range : ranges) {
    const Bits begin = std::max(range.begin, field.begin);
    const Bits end = std::min(range.end, field.end);
    const Bits bits = range.end - range.begin;
    const Bytes known =
        std::min(frame.layout.region_of(scalar).alignment, granule_of(range.begin / 8));
    windows.push_back(
        {.offset = range.begin / 8,
         .bits = bits,
         .is_aligned = known >= target.footprint(unsigned_of_size(bits / 8)).alignment,
         .is_swapped = bits > 8 && is_big != (target.endian == Endian::big),
         .shift = is_big ? range.end - end : begin - range.begin,
         .width = end - begin,
         .value_shift = is_big ? field.end - end : begin - field.begin});
  }
  return windows;
}

}  // namespace sde::emit
