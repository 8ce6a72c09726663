#pragma once

#include <optional>
#include <string>

#include "emit/frame.hpp"
#include "emit/windows.hpp"

namespace sde::emit {

// A small C struct through which one leaf is read and written by a single expression. The compiler
// then sees a member, or a bit-field, of a struct, and does what it does for hand-written C.
class Cell {
 public:
  // Nothing for a leaf that is in another order than the target's, split, dynamic, an opaque or a
  // word.
  static std::optional<Cell> of(const Frame& frame, NodeId leaf);

  // Only the type that declares the leaf defines its cell.
  void define(Text& out) const;

  // From the leaf's first byte to the cell's.
  [[nodiscard]] Integer displacement() const { return displacement_; }
  // `address` is the cell's.
  [[nodiscard]] std::string load(const std::string& address) const;
  [[nodiscard]] std::string store(const std::string& address, const std::string& value) const;

 private:
  Cell(const Frame& frame, NodeId leaf)
      : frame_(frame), leaf_(leaf), node_(frame.type.nodes[leaf]) {}

  void define_bit_field(Text& out, const std::string& name, bool is_signed) const;

  const Frame& frame_;
  NodeId leaf_;
  const Node& node_;
  Integer displacement_ = 0;
  // A bit-field's.
  std::optional<Window> window_;
};

}  // namespace sde::emit
