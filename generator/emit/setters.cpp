#include "emit/setters.hpp"

#include <algorithm>

#include "emit/sizes.hpp"
#include "emit/spelling.hpp"
#include "emit/tracing.hpp"
#include "emit/values.hpp"
#include "layout/tail.hpp"

namespace sde::emit {
namespace {

// That the node lies in no element past a `@live` count; empty if it never can.
std::string live_condition(const Frame& frame, NodeId node) {
  std::vector<std::string> tests;
  frame.for_each_enclosing(node, [&](const Frame& around, NodeId inner) {
    const NodeId parent = around.type.nodes[inner].parent;
    if (parent != kNone && around.type.nodes[parent].kind == Node::Kind::array &&
        !around.type.array_at(parent).live.empty()) {
      tests.push_back(fmt::format("{} < {}", around.index_of(parent), live_length(around, parent)));
    }
  });
  return join(tests, " && ");
}

std::string drop_traced(Traced traced, const std::string& slot, Bytes size) {
  return fmt::format("sde_drop_traced(self, {}, {}, {}, {})",
                     traced.frame->internal_name("trace", traced.node), traced.frame->object, slot,
                     size);
}

void drop_traced_bytes(Text& out, const Frame& frame, NodeId node, Traced traced, BitRange bits) {
  const BitRange bytes = whole_bytes(bits);
  const std::string address = frame.address_in_region(node, bytes.begin / 8);
  out.line("{};", drop_traced(traced, fmt::format("sde_word_slot({}, 0, 0, 0)", address),
                              (bytes.end - bytes.begin) / 8));
}

std::vector<NodeId> unions_tagged_by(const Type& type, NodeId tag) {
  std::vector<NodeId> unions;
  for (const NodeId node : type.readers.at(tag)) {
    // Zeroing a union zeroes those inside it.
    if (unions.empty() || !type.contains(unions.back(), node)) {
      unions.push_back(node);
    }
  }
  return unions;
}

OwnedBytes bytes_of_arms(const Frame& frame, NodeId choice) {
  std::vector<NodeId> pieces;
  frame.type.for_each_piece(choice, [&](NodeId piece) { pieces.push_back(piece); });
  return bytes_owned_by(frame, pieces);
}

// Writes `drop` inside the loops and tests that lead from the member being written to each live
// instance of `target`.
template <typename Drop>
void for_each_live(Text& out, const Frame& frame, NodeId written, NodeId target, const Drop& drop) {
  const int depth = out.depth();
  if (const std::string is_live = live_condition(frame, written); !is_live.empty()) {
    out.open("if ({})", is_live);
  }
  enter(out, frame, written, target, Elements::live);
  drop();
  out.close_to(depth);
}

void drop_arms(Text& out, const Frame& frame, NodeId tag, NodeId choice) {
  const Traced traced = find_traced(frame, choice);
  if (!traced && !frame.type.nodes[choice].holds_references) {
    return;
  }
  for_each_live(out, frame, tag, choice, [&] {
    if (!traced) {
      drop_references(out, frame, choice);
      return;
    }
    // A slot lies within one piece, and so within one range: none is dropped twice.
    for (const auto& [offset, size] : bytes_of_arms(frame, choice).ranges) {
      drop_traced_bytes(out, frame, choice, traced, {offset * 8, (offset + size) * 8});
    }
  });
}

void zero_arms(Text& out, const Frame& frame, NodeId tag, NodeId choice) {
  const OwnedBytes owned = bytes_of_arms(frame, choice);
  if (owned.ranges.empty() && owned.masks.empty()) {
    return;
  }
  const int depth = out.depth();
  enter(out, frame, tag, choice, Elements::all);
  for (const auto& [offset, size] : owned.ranges) {
    const Bytes alignment = std::min(frame.layout.region_of(choice).alignment, granule_of(offset));
    out.line("sde_clear(SDE_ASSUME_ALIGNED({}, {}), {});", frame.address_in_region(choice, offset),
             alignment, size);
  }
  for (const auto& [offset, mask] : owned.masks) {
    out.line("sde_clear_bits({}, {:#04x});", frame.address_in_region(choice, offset), mask);
  }
  out.close_to(depth);
}

void drop_dying_elements(Text& out, const Frame& frame, NodeId count) {
  for (const NodeId node : frame.type.readers.at(count)) {
    if (find_traced(frame, node)) {
      continue;
    }
    for_each_live(out, frame, count, node,
                  [&] { drop_elements(out, frame, node, live_length(frame, node, count)); });
  }
}

// A slot that is not live may hold anything, and the barrier must not take that for a reference.
void announce_reference(Text& out, const Frame& frame, NodeId leaf, const std::string& is_live) {
  const std::string slot = fmt::format("sde_ref_slot({})", frame.address(leaf));
  if (!is_live.empty()) {
    out.open("if (!({}))", is_live);
    out.line("sde_slot_set_bits({}, 0);", slot);
    out.close();
  }
  out.line("sde_barrier(self, {}, value);", slot);
}

void announce(Text& out, const Frame& frame, NodeId leaf) {
  const Node& node = frame.type.nodes[leaf];
  const Placement& place = frame.layout.placements[leaf];
  const Traced traced = find_traced(frame, leaf);
  const std::string address = frame.address(leaf);
  const auto is_live = [&](const std::string& slot) {
    std::string in_live_element = live_condition(frame, leaf);
    if (!traced) {
      return in_live_element;
    }
    return fmt::format("{}{}{}", in_live_element, in_live_element.empty() ? "" : " && ",
                       drop_traced(traced, slot, place.size / 8));
  };
  if (node.kind == Node::Kind::reference) {
    announce_reference(out, frame, leaf, is_live(fmt::format("sde_ref_slot({})", address)));
  } else if (node.kind == Node::Kind::word && frame.type.root().holds_references) {
    const std::string condition =
        is_live(fmt::format("sde_word_slot_{}({})", frame.type.c_name, address));
    out.line("sde_announce_{}(self, {}, value, {});", frame.type.c_name, address,
             condition.empty() ? "true" : condition);
  } else if (traced) {
    for_each_live(out, frame, leaf, leaf, [&] {
      drop_traced_bytes(out, frame, leaf, traced, {place.offset, place.offset + place.size});
    });
  } else if (node.holds_references) {
    announce_assignment(out, Frame(node.type.id, frame.context), "self", address, "&value",
                        live_condition(frame, leaf));
  }
  if (node.counts_live) {
    drop_dying_elements(out, frame, leaf);
  }
}

}  // namespace

Traced find_traced(const Frame& frame, NodeId node) {
  Traced found;
  frame.for_each_enclosing(node, [&](const Frame& around, NodeId inner) {
    if (!found && around.type.nodes[inner].tracer != kNone) {
      found = {&around, inner};
    }
  });
  return found;
}

bool is_plain_store(const Frame& frame, NodeId leaf) {
  const Node& node = frame.type.nodes[leaf];
  const bool is_announced = frame.context.has_barrier() &&
                            (node.holds_references || node.counts_live || find_traced(frame, leaf));
  return !node.tags_union && !node.is_encoded() && !is_announced;
}

void write_setter(Text& out, const Frame& frame, NodeId leaf) {
  const Node& node = frame.type.nodes[leaf];
  const std::vector<NodeId> unions =
      node.tags_union ? unions_tagged_by(frame.type, leaf) : std::vector<NodeId>();
  if (frame.context.has_barrier()) {
    for (const NodeId choice : unions) {
      drop_arms(out, frame, leaf, choice);
    }
    announce(out, frame, leaf);
  }
  for (const NodeId choice : unions) {
    zero_arms(out, frame, leaf, choice);
  }
  if (node.kind == Node::Kind::word) {
    out.line("*({}_t *)(void *)({}) = value;", frame.type.c_name, frame.address(leaf));
  } else {
    store(out, frame, leaf, node.is_encoded() ? "sde_encode(value)" : "value");
  }
}

void announce_assignment(Text& out, const Frame& frame, const std::string& owner,
                         const std::string& to, const std::string& from,
                         const std::string& is_live) {
  const Type& type = frame.type;
  out.line("SDE_ALIGNAS({0}_ALIGNOF) char old[{0}_SIZEOF];", type.c_name);
  // An object of a dynamic subtype may end before its base's padding does.
  out.line("sde_copy(old, {}, {});", to, frame.layout.regions.front().fixed_size);
  out.line("sde_before_assignment({}, {}, {}, {}, sde_walk_{});", owner, to,
           is_live.empty() ? "old" : fmt::format("{} ? old : NULL", is_live), from, type.c_name);
}

}  // namespace sde::emit
