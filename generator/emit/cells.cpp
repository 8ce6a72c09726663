#include "emit/cells.hpp"

#include "emit/spelling.hpp"

namespace sde::emit {
namespace {

// An element's cell starts where the constant part of its offset is still to be added. The
// compiler then keeps that constant for the load or store itself, which saves Thumb an instruction.
Bytes lead_of(const Frame& frame, NodeId leaf) {
  const Type& type = frame.type;
  if (type.is_inherited(leaf)) {
    return lead_of(Frame(type.base, frame.context), leaf - 1);
  }
  const Node& node = type.nodes[leaf];
  Bytes lead = 0;
  bool is_element = false;
  for (NodeId at = leaf; at != kRoot; at = type.nodes[at].parent) {
    const Placement& place = frame.layout.placements[at];
    lead += !type.is_dissolved(at) && place.has_constant_offset ? place.byte_offset() : 0;
    is_element = is_element || type.nodes[at].kind == Node::Kind::array;
  }
  const bool is_number = node.kind != Node::Kind::embedded && node.scalar != Scalar::boolean;
  const Bytes size = frame.layout.placements[leaf].size / 8;
  return is_element && is_number && frame.is_aligned(leaf) && lead % size == 0 ? lead : 0;
}

}  // namespace

std::optional<Cell> Cell::of(const Frame& frame, NodeId leaf) {
  const Node& node = frame.type.nodes[leaf];
  if (!node.is_leaf() || node.kind == Node::Kind::opaque || node.kind == Node::Kind::word ||
      node.is_dynamic || node.is_padding()) {
    return std::nullopt;
  }
  Cell cell(frame, leaf);
  if (!node.width) {
    cell.displacement_ = -Integer{lead_of(frame, leaf)};
    return frame.is_in_host_order(leaf) ? std::optional(cell) : std::nullopt;
  }
  const std::vector<Window> windows = windows_of(frame, leaf);
  // C's bit-fields are numbered in the target's order.
  const bool is_msb_first = frame.context.target.endian == Endian::big;
  if (windows.size() > 1 || frame.layout.placements[leaf].is_msb_first != is_msb_first) {
    return std::nullopt;
  }
  cell.window_ = windows.front();
  cell.displacement_ =
      Integer{windows.front().offset} - frame.layout.placements[leaf].byte_offset();
  return cell;
}

void Cell::define(Text& out) const {
  const std::string name = frame_.internal_name("cell", leaf_);
  if (window_) {
    define_bit_field(out, name, false);
    if (is_signed(node_.scalar)) {
      define_bit_field(out, frame_.internal_name("signed_cell", leaf_), true);
    }
    return;
  }
  const Type& type = frame_.type;
  const bool is_shared = !frame_.context.plan.always_dynamic[frame_.id] ||
                         node_.kind == Node::Kind::embedded || type.is_in_static_union(leaf_);
  const std::string_view form = !frame_.is_aligned(leaf_) ? "SDE_UNALIGNED_CELL"
                                : is_shared               ? "SDE_SHARED_CELL"
                                                          : "SDE_CELL";
  const std::string held =
      type.ctype.empty() ? spell_stored(node_, frame_.context.model) : type.c_name + "_t";
  const Integer before = -displacement_ * 8 / frame_.layout.placements[leaf_].size;
  out.line("{}({}, {}{});", form, name,
           before == 0 ? "" : fmt::format("{}[{}]; ", declare(held, "before"), before),
           declare(held, "v"));
}

// The fields fill their integer exactly, so all compilers for a target agree on their places: from
// the low bits up on a little-endian one, and from the high bits down on a big-endian one.
void Cell::define_bit_field(Text& out, const std::string& name, bool is_signed) const {
  const Bits above = window_->bits - window_->shift - window_->width;
  const bool is_big = frame_.context.target.endian == Endian::big;
  std::vector<std::string> fields;
  for (const auto& [field, width] :
       {std::pair("before", is_big ? above : window_->shift), std::pair("v", window_->width),
        std::pair("after", is_big ? window_->shift : above)}) {
    if (width != 0) {
      fields.push_back(
          fmt::format("{}int{}_t {} : {}", is_signed ? "" : "u", window_->bits, field, width));
    }
  }
  out.line("{}({}, {});", window_->is_aligned ? "SDE_SHARED_CELL" : "SDE_UNALIGNED_CELL", name,
           join(fields, "; "));
}

std::string Cell::load(const std::string& address) const {
  if (window_) {
    const std::string type = spell(node_.type, frame_.context.model);
    if (!is_signed(node_.scalar)) {
      return fmt::format("SDE_LOAD_BITS({}, {}, {})", type, frame_.internal_name("cell", leaf_),
                         address);
    }
    // Through a function, or GCC would see the field in the user's sums, and wrongly warn of signs.
    return fmt::format("(({0})sde_int{1}(SDE_LOAD_BITS(int{1}_t, {2}, {3})))", type, window_->bits,
                       frame_.internal_name("signed_cell", leaf_), address);
  }
  if (node_.kind == Node::Kind::scalar && node_.scalar == Scalar::boolean) {
    return fmt::format("sde_truth({})", address);
  }
  return fmt::format("SDE_LOAD({}, {})", frame_.internal_name("cell", leaf_), address);
}

std::string Cell::store(const std::string& address, const std::string& value) const {
  const std::string name = frame_.internal_name("cell", leaf_);
  if (!window_) {
    return fmt::format("SDE_STORE({}, {}, {})", name, address, value);
  }
  return fmt::format("SDE_STORE({}, {}, (uint{}_t){}({}) & {:#x}U)", name, address, window_->bits,
                     node_.scalar == Scalar::boolean ? "(bool)" : "", value,
                     low_mask(window_->width));
}

}  // namespace sde::emit
