#include "emit/values.hpp"

#include "emit/cells.hpp"
#include "emit/spelling.hpp"
#include "emit/windows.hpp"

namespace sde::emit {
namespace {

std::string cell_of(const Window& window) {
  return fmt::format("sde_{}aligned{}", window.is_aligned ? "" : "un", window.bits);
}

std::string in_order(const Window& window, const std::string& word) {
  return window.is_swapped ? fmt::format("sde_swap{}({})", window.bits, word) : word;
}

std::string load_window(const Frame& frame, NodeId scalar, const Window& window) {
  return in_order(window, fmt::format("SDE_LOAD({}, {})", cell_of(window),
                                      frame.address_in_region(scalar, window.offset)));
}

// The field's bits as an integer that is signed if the scalar is.
std::string load_bits(const Frame& frame, NodeId scalar, bool any_alignment) {
  std::vector<Window> windows = windows_of(frame, scalar);
  for (Window& window : windows) {
    window.is_aligned = window.is_aligned && (!any_alignment || window.bits == 8);
  }
  const Bits width = frame.layout.placements[scalar].size;
  const bool is_extended = is_signed(frame.type.nodes[scalar].scalar);
  const auto field = [&](const Window& window, bool extends) {
    if (window.width == window.bits && !extends) {
      return load_window(frame, scalar, window);
    }
    return fmt::format("sde_{}field{}({}, {}, {})", extends ? "signed_" : "", window.bits,
                       load_window(frame, scalar, window), window.shift, window.width);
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

bool is_address(Scalar scalar) {
  return scalar >= Scalar::pointer;
}

}  // namespace

std::string load(const Frame& frame, NodeId scalar) {
  if (const std::optional<Cell> cell = Cell::of(frame, scalar)) {
    return cell->load(frame.address(scalar, cell->displacement()));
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
  const bool is_byte = frame.layout.placements[scalar].size == 8 && !node.width;
  const std::string value =
      any_alignment && !is_byte ? load_bits(frame, scalar, true) : load(frame, scalar);
  return node.scalar == Scalar::boolean ? "(unsigned)" + value : value;
}

void store(Text& out, const Frame& frame, NodeId scalar, const std::string& value) {
  if (const std::optional<Cell> cell = Cell::of(frame, scalar)) {
    out.line("{};", cell->store(frame.address(scalar, cell->displacement()), value));
    return;
  }
  const Scalar kind = frame.type.nodes[scalar].scalar;
  std::string bits = is_address(kind) ? "(uintptr_t)" + value : value;
  if (is_float(kind)) {
    bits = fmt::format("sde_bits_from_{}({})", info(kind).name, value);
  }
  for (const Window& window : windows_of(frame, scalar)) {
    std::string word = window.value_shift == 0 ? fmt::format("(uint{}_t){}", window.bits, bits)
                                               : fmt::format("(uint{}_t)({} >> {})", window.bits,
                                                             bits, window.value_shift);
    if (window.width < window.bits) {
      word = fmt::format("sde_with_field{}({}, {}, {}, {})", window.bits,
                         load_window(frame, scalar, window), window.shift, window.width, word);
    }
    out.line("SDE_STORE({}, {}, {});", cell_of(window),
             frame.address_in_region(scalar, window.offset), in_order(window, word));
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
