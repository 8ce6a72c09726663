#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/scalar.hpp"

namespace sde {

// Size, and alignment as a member of a struct.
struct Footprint {
  Bytes size = 0;
  Bytes alignment = 1;

  bool operator==(const Footprint&) const = default;
};

// How the target's C compiler places bit-fields.
enum class BitFieldRules : std::uint8_t {
  // A field stays within one unit of its type, and if it is named it aligns the struct.
  system_v,
  // The same, but `@align` may move a field across the end of a unit.
  clang,
  // As system_v, but an unnamed field aligns the struct too.
  arm,
  // Fields share a unit only while their types have one size.
  microsoft,
  // Fields follow each other whatever their types.
  contiguous,
};

// In the order of the enumerators.
inline constexpr std::array<std::string_view, 5> kBitFieldRuleNames = {"system_v", "clang", "arm",
                                                                       "microsoft", "contiguous"};

inline std::string_view name_of(BitFieldRules rules) {
  return kBitFieldRuleNames.at(static_cast<std::size_t>(rules));
}

struct Target {
  std::string name;
  Bytes alignment_16 = 2;
  Bytes alignment_32 = 4;
  // Also that of f64.
  Bytes alignment_64 = 8;
  // Also that of function pointers, usize and isize.
  Footprint pointer{8, 8};
  // Caps the alignment that `opaque(n)` gets by itself.
  Bytes greatest_alignment = 16;
  Endian endian = Endian::little;
  BitFieldRules bit_fields = BitFieldRules::system_v;
  bool has_f64 = true;

  bool operator==(const Target&) const = default;

  [[nodiscard]] Footprint footprint(Scalar scalar) const;
  [[nodiscard]] std::uint64_t size_max() const { return low_mask(pointer.size * 8); }
  [[nodiscard]] Bytes largest_object() const;
};

std::span<const Target> known_targets();
std::optional<Target> find_target(std::string_view name);
// A known target if the compiler of sdec agrees with one, or else that compiler's own, as "host".
Target host_target();

}  // namespace sde
