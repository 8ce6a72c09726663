#pragma once

#include <string>

#include "emit/frame.hpp"

// What a write does besides storing: zeroing arms, and telling the barrier.
namespace sde::emit {

// The member around the node, or the node itself, that has a `@trace` function.
struct Traced {
  const Frame* frame = nullptr;
  NodeId node = kNone;

  explicit operator bool() const { return frame != nullptr; }
};
Traced find_traced(const Frame& frame, NodeId node);

// Whether writing the leaf is only storing the value as it is.
bool is_plain_store(const Frame& frame, NodeId leaf);

// The statements of a setter or of `select`, after its checks. The new value is `value`.
void write_setter(Text& out, const Frame& frame, NodeId leaf);

// Before the bytes of the frame's static type at `to` are replaced by those at `from`. `is_live` is
// a condition, or empty.
void announce_assignment(Text& out, const Frame& frame, const std::string& owner,
                         const std::string& to, const std::string& from,
                         const std::string& is_live);

}  // namespace sde::emit
