#pragma once

#include <string>

#include "emit/frame.hpp"

// Reading and writing one leaf, wherever and however it is stored.
namespace sde::emit {

// The value of a scalar, in the target's byte order.
std::string load(const Frame& frame, NodeId scalar);
// An integer as a value that compares and switches without warnings.
std::string load_tag(const Frame& frame, NodeId scalar, bool any_alignment = false);
// `value` is a variable of the scalar's type.
void store(Text& out, const Frame& frame, NodeId scalar, const std::string& value);

// The bytes, and the bits of shared bytes, that some pieces of one region occupy.
struct OwnedBytes {
  std::vector<std::pair<Bytes, Bytes>> ranges;
  std::map<Bytes, unsigned> masks;
};
OwnedBytes bytes_owned_by(const Frame& frame, const std::vector<NodeId>& pieces);

}  // namespace sde::emit
