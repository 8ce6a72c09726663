#pragma once

#include <string>
#include <string_view>

#include "emit/frame.hpp"

namespace sde::emit {

// The way from a whole object to one of its members, as names.
struct Path {
  // `m_T`
  std::string_view type;
  // `_a_b`, or empty.
  std::string suffix;
  // `m.T.a.b`, for the messages of checks.
  std::string dotted;
  Span owner;

  // `m_T_get_a_b`, valid until the next name is claimed.
  [[nodiscard]] std::string_view claim(const Frame& frame, std::string_view verb) const {
    return frame.context.names.claim(owner, type, verb, suffix);
  }

  // The macro's parameter `ref`, passed through SDE_CONST or SDE_MUTABLE.
  [[nodiscard]] std::string checked(std::string_view macro) const {
    return fmt::format("{}({}, ref, \"{}\")", macro, type, dotted);
  }
};

// All accessors of a leaf that is the member `name` of an ordinary C struct.
void write_struct_member(Text& out, const Frame& frame, NodeId leaf, const Path& path,
                         std::string_view name);

// The address macro of any node that has an address, and a leaf's typed accessors. `member` is the
// way to the leaf through the type's C struct, in terms of sde_i0, sde_i1…, or empty.
void write_accessors(Text& out, const Frame& frame, NodeId node, const Path& path,
                     const std::string& member);

}  // namespace sde::emit
