#pragma once

#include <cstdint>
#include <optional>
#include <vector>

// The packing problem behind the compact layout, free of names and types. Everything is in bits,
// so that bit-fields and whole members are one kind of item.
namespace sde::placement {

using Bits = std::uint64_t;

// Callers keep the sum of all sizes, alignments and pins below this, so no step can overflow.
inline constexpr Bits kMaxBits = Bits{1} << 62;

using ScopeId = std::uint32_t;
inline constexpr ScopeId kRootScope = 0;

// One arm of a union. Two items may overlap just when their scopes lie in, or are, different arms
// of one union. Scope 0 is the type itself, and a parent comes before its children.
struct Scope {
  ScopeId parent = kRootScope;
  // Equal for the arms of one union, and for no others.
  std::uint32_t union_id = 0;
};

struct Item {
  // Above zero, and not always a multiple of the alignment.
  Bits size = 0;
  // A power of two: 1 for a bit-field, else at least 8.
  Bits alignment = 1;
  ScopeId scope = kRootScope;
  // A multiple of the alignment. A base's members come as pinned items.
  std::optional<Bits> pin;
  bool hot = false;
};

struct Problem {
  // In declaration order: the items of one arm, and of one union, are consecutive.
  std::vector<Item> items;
  std::vector<Scope> scopes{Scope{}};
  // What counts is the end of the last item, rounded up to this power of two (at least 8).
  Bits granule = 8;
};

struct Solution {
  // One for each item.
  std::vector<Bits> offsets;
  // The end of the last item, not rounded.
  Bits end = 0;
  // No arrangement has a smaller rounded end.
  bool minimal = false;
};

}  // namespace sde::placement
