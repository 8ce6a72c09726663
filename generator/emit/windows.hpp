#pragma once

#include <vector>

#include "emit/frame.hpp"

namespace sde::emit {

// One integer of 1, 2, 4 or 8 bytes that holds some or all of a scalar.
struct Window {
  // Within the region.
  Bytes offset = 0;
  Bits bits = 0;
  bool is_aligned = false;
  bool is_swapped = false;
  // The scalar's bits in the window, and where they go in its value.
  Bits shift = 0;
  Bits width = 0;
  Bits value_shift = 0;
};

// A bit-field's windows cover only bytes of bit-fields that are live when it is, and padding that
// nothing can use. A subtype has those of its base.
std::vector<Window> windows_of(const Frame& frame, NodeId scalar);

}  // namespace sde::emit
