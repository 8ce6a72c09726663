#include "emit/values.hpp"

#include <algorithm>
#include <bit>

#include "emit/spelling.hpp"
#include "layout/tail.hpp"

namespace sde::emit {
namespace {

// One integer of 1, 2, 4 or 8 bytes that holds some or all of a field.
struct Window {
  std::string address;
  Bits bits = 0;
  bool is_aligned = false;
  bool is_swapped = false;
  // The field's bits in the window, and where they go in its value.
  Bits shift = 0;
  Bits width = 0;
  Bits value_shift = 0;

  [[nodiscard]] std::string cell() const {
    return fmt::format("sde_{}aligned{}", is_aligned ? "" : "un", bits);
  }
  [[nodiscard]] std::string in_order(const std::string& word) const {
    return is_swapped ? fmt::format("sde_swap{}({})", bits, word) : word;
  }
  [[nodiscard]] std::string load() const {
    return in_order(fmt::format("SDE_LOAD({}, {})", cell(), address));
  }
};

// The stretch of bytes around the field that hold only bit-fields which are live when it is.
BitRange run_around(const Frame& frame, NodeId field) {
  const Type& type = frame.type;
  const NodeId compartment = type.compartment_of(field);
  const auto [known, is_new] = frame.context.bit_field_bytes.try_emplace({frame.id, compartment});
  std::vector<BitRange>& runs = known->second;
  if (is_new) {
    type.for_each_piece(compartment, [&](NodeId piece) {
      const Placement& place = frame.layout.placements[piece];
      const Node& node = type.nodes[piece];
      if (node.width && !node.is_padding() && type.compartment_of(piece) == compartment) {
        runs.push_back(whole_bytes({place.offset, place.offset + place.size}));
      }
    });
    runs = merged(std::move(runs));
  }
  return *std::ranges::upper_bound(runs, frame.layout.placements[field].offset, {}, &BitRange::end);
}

// As few as possible, and aligned if one such will do.
std::vector<BitRange> cover(BitRange needed, BitRange allowed, Bits alignment, Bits word) {
  const Bits least = std::bit_ceil(needed.end - needed.begin);
  for (Bits size = least; size <= std::min(alignment, std::max(word, least)) && size <= 64;
       size *= 2) {
    const Bits begin = needed.begin / size * size;
    if (begin >= allowed.begin && begin + size >= needed.end && begin + size <= allowed.end) {
      return {{begin, begin + size}};
    }
  }
  if (least <= 64 && least <= allowed.end - allowed.begin) {
    const Bits begin = std::min(needed.begin, allowed.end - least);
    return {{begin, begin + least}};
  }
  std::vector<BitRange> pieces;
  for (Bits begin = needed.begin; begin < needed.end; begin = pieces.back().end) {
    pieces.push_back({begin, begin + std::bit_floor(needed.end - begin)});
  }
  return pieces;
}

std::vector<Window> windows_of(const Frame& frame, NodeId scalar, bool any_alignment) {
  const Node& node = frame.type.nodes[scalar];
  const Target& target = frame.context.target;
  const Placement& place = frame.layout.placements[scalar];
  const BitRange field{place.offset, place.offset + place.size};
  const bool is_big =
      node.width ? place.is_msb_first : node.endian.value_or(target.endian) == Endian::big;
  const Bytes region_alignment = frame.layout.region_of(scalar).alignment;
  // Where nothing needs more alignment than a word has, a word is as aligned as can be.
  const Bytes usable = region_alignment >= target.alignment_64 ? 8 : region_alignment;
  const std::vector<BitRange> ranges = node.width
                                           ? cover(whole_bytes(field), run_around(frame, scalar),
                                                   usable * 8, target.pointer.size * 8)
                                           : std::vector{field};
  std::vector<Window> windows;
  for (const BitRange& range : ranges) {
    const Bits begin = std::max(range.begin, field.begin);
    const Bits end = std::min(range.end, field.end);
    const Bits bits = range.end - range.begin;
    const Bytes needed = target.footprint(unsigned_of_size(bits / 8)).alignment;
    const Bytes known = any_alignment ? 1 : std::min(region_alignment, granule_of(range.begin / 8));
    windows.push_back({.address = frame.address_in_region(scalar, range.begin / 8),
                       .bits = bits,
                       .is_aligned = known >= needed,
                       .is_swapped = bits > 8 && is_big != (target.endian == Endian::big),
                       .shift = is_big ? range.end - end : begin - range.begin,
                       .width = end - begin,
                       .value_shift = is_big ? field.end - end : begin - field.begin});
  }
  return windows;
}

// The field's bits as an integer that is signed if the scalar is.
std::string load_bits(const Frame& frame, NodeId scalar, bool any_alignment) {
  const std::vector<Window> windows = windows_of(frame, scalar, any_alignment);
  const Bits width = frame.layout.placements[scalar].size;
  const bool is_extended = is_signed(frame.type.nodes[scalar].scalar);
  const auto field = [](const Window& window, bool extends) {
    if (window.width == window.bits && !extends) {
      return window.load();
    }
    return fmt::format("sde_{}field{}({}, {}, {})", extends ? "signed_" : "", window.bits,
                       window.load(), window.shift, window.width);
  };
  if (windows.size() == 1) {
    return field(windows.front(), is_extended);
  }
  const Bits bits = width <= 32 ? 32 : 64;
  std::vector<std::string> parts;
  parts.reserve(windows.size());
  for (const Window& window : windows) {
    parts.push_back(
        fmt::format("sde_shifted{}({}, {})", bits, field(window, false), window.value_shift));
  }
  return is_extended ? fmt::format("sde_signed_field{}({}, 0, {})", bits, join(parts, " | "), width)
                     : fmt::format("({})", join(parts, " | "));
}

bool is_float(Scalar scalar) {
  return scalar == Scalar::f32 || scalar == Scalar::f64;
}
bool is_address(Scalar scalar) {
  return scalar >= Scalar::pointer;
}

}  // namespace

bool has_cell(const Frame& frame, NodeId leaf) {
  const Node& node = frame.type.nodes[leaf];
  return node.is_leaf() && node.kind != Node::Kind::opaque && node.kind != Node::Kind::word &&
         !node.is_dynamic && !node.width && frame.is_in_host_order(leaf);
}

void define_cell(Text& out, const Frame& frame, NodeId leaf) {
  const Type& type = frame.type;
  const Node& node = type.nodes[leaf];
  // Its bytes are also reached by name, as a plain scalar, or as something else.
  const bool is_shared = node.kind == Node::Kind::embedded || type.is_plain || type.is_punned ||
                         type.is_in_static_union(leaf);
  const std::string_view form = !frame.is_aligned(leaf) ? "SDE_UNALIGNED_CELL"
                                : is_shared             ? "SDE_SHARED_CELL"
                                                        : "SDE_CELL";
  const bool is_foreign = !type.ctype.empty();
  out.line("{}({}, {});", form, frame.internal_name("cell", leaf),
           is_foreign ? type.c_name + "_t" : spell_stored(node, frame.context.model));
}

std::string load_through_cell(const Frame& frame, NodeId leaf, const std::string& address) {
  const Node& node = frame.type.nodes[leaf];
  if (node.kind == Node::Kind::scalar && node.scalar == Scalar::boolean) {
    return fmt::format("sde_truth({})", address);
  }
  return fmt::format("SDE_LOAD({}, {})", frame.internal_name("cell", leaf), address);
}

std::string load(const Frame& frame, NodeId scalar) {
  if (has_cell(frame, scalar)) {
    return load_through_cell(frame, scalar, frame.address(scalar));
  }
  const Node& node = frame.type.nodes[scalar];
  const std::string bits = load_bits(frame, scalar, false);
  if (is_float(node.scalar)) {
    return fmt::format("sde_{}_from_bits({})", info(node.scalar).name, bits);
  }
  return fmt::format("({}){}{}", spell(node.type, frame.context.model),
                     is_address(node.scalar) ? "(uintptr_t)" : "", bits);
}

std::string load_tag(const Frame& frame, NodeId scalar, bool any_alignment) {
  const Node& node = frame.type.nodes[scalar];
  if (node.scalar == Scalar::boolean) {
    return fmt::format("(unsigned){}", load(frame, scalar));
  }
  const bool needs_no_alignment = frame.layout.placements[scalar].size == 8 && !node.width;
  return any_alignment && !needs_no_alignment ? load_bits(frame, scalar, true)
                                              : load(frame, scalar);
}

void store(Text& out, const Frame& frame, NodeId scalar, const std::string& value) {
  if (has_cell(frame, scalar)) {
    out.line("SDE_STORE({}, {}, {});", frame.internal_name("cell", scalar), frame.address(scalar),
             value);
    return;
  }
  const Scalar kind = frame.type.nodes[scalar].scalar;
  std::string bits = is_address(kind) ? "(uintptr_t)" + value : value;
  if (is_float(kind)) {
    bits = fmt::format("sde_bits_from_{}({})", info(kind).name, value);
  }
  for (const Window& window : windows_of(frame, scalar, false)) {
    std::string word = window.value_shift == 0 ? fmt::format("(uint{}_t){}", window.bits, bits)
                                               : fmt::format("(uint{}_t)({} >> {})", window.bits,
                                                             bits, window.value_shift);
    if (window.width < window.bits) {
      word = fmt::format("sde_with_field{}({}, {}, {}, {})", window.bits, window.load(),
                         window.shift, window.width, word);
    }
    out.line("SDE_STORE({}, {}, {});", window.cell(), window.address, window.in_order(word));
  }
}

OwnedBytes bytes_owned_by(const Frame& frame, const std::vector<NodeId>& pieces) {
  std::vector<BitRange> whole;
  std::map<Bytes, unsigned> masks;
  for (const NodeId piece : pieces) {
    const Placement& place = frame.layout.placements[piece];
    const Node& node = frame.type.nodes[piece];
    if (!node.width) {
      whole.push_back({place.offset, place.offset + place.size});
    }
    for (Bits bit = place.offset;
         node.width && !node.is_padding() && bit < place.offset + place.size; ++bit) {
      masks[bit / 8] |= place.is_msb_first ? 0x80U >> (bit % 8) : 1U << (bit % 8);
    }
  }
  for (const auto& [byte, mask] : masks) {
    if (mask == 0xFF) {
      whole.push_back({byte * 8, byte * 8 + 8});
    }
  }
  OwnedBytes owned;
  for (const BitRange& range : merged(std::move(whole))) {
    owned.ranges.emplace_back(range.begin / 8, (range.end - range.begin) / 8);
    masks.erase(masks.lower_bound(range.begin / 8), masks.lower_bound(range.end / 8));
  }
  owned.masks = std::move(masks);
  return owned;
}

}  // namespace sde::emit
