#include "layout/target.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <vector>

#include "layout/host_processor.hpp"
#include "source/limits.hpp"

namespace sde {
namespace {

template <typename Member>
constexpr Bytes alignment_in_struct() {
  struct Probe {
    char before;
    Member member;
  };
  return offsetof(Probe, member);
}

constexpr BitFieldRules host_bit_field_rules() {
  struct MixedSizes {
    std::uint8_t small : 1;
    std::uint32_t large : 1;
  };
  struct Straddling {
    std::uint8_t first : 7;
    std::uint8_t second : 2;
    std::uint8_t third : 7;
  };
  struct Unnamed {
    std::uint8_t named;
    std::uint32_t : 1;
  };
  return sizeof(MixedSizes) > 4    ? BitFieldRules::microsoft
         : sizeof(Straddling) == 2 ? BitFieldRules::contiguous
         : alignof(Unnamed) > 1    ? BitFieldRules::arm
                                   : BitFieldRules::system_v;
}

Target measure_host() {
  return {.name = "host",
          .alignment_16 = alignment_in_struct<std::uint16_t>(),
          .alignment_32 = alignment_in_struct<std::uint32_t>(),
          .alignment_64 = alignment_in_struct<std::uint64_t>(),
          .pointer = {sizeof(void*), alignment_in_struct<void*>()},
          .greatest_alignment = alignof(std::max_align_t),
          .endian = std::endian::native == std::endian::big ? Endian::big : Endian::little,
          .bit_fields = host_bit_field_rules(),
          .has_f64 = sizeof(double) == 8};
}

// Compilers for one ABI differ in the greatest alignment, and in the corner that is clang's own.
bool have_one_abi(const Target& known, Target measured) {
  measured.name = known.name;
  measured.greatest_alignment = known.greatest_alignment;
  if (known.bit_fields == BitFieldRules::clang && measured.bit_fields == BitFieldRules::system_v) {
    measured.bit_fields = BitFieldRules::clang;
  }
  return known == measured;
}

}  // namespace

Footprint Target::footprint(Scalar scalar) const {
  switch (scalar) {
    case Scalar::u8:
    case Scalar::i8:
    case Scalar::boolean:
    case Scalar::character:
      return {1, 1};
    case Scalar::u16:
    case Scalar::i16:
      return {2, alignment_16};
    case Scalar::u32:
    case Scalar::i32:
    case Scalar::f32:
      return {4, alignment_32};
    case Scalar::u64:
    case Scalar::i64:
    case Scalar::f64:
      return {8, alignment_64};
    default:
      return pointer;
  }
}

Bytes Target::largest_object() const {
  return std::min(size_max() / 2, limits::kObjectBytes);
}

std::span<const Target> known_targets() {
  using enum Endian;
  using enum BitFieldRules;
  static const std::vector<Target> targets = {
      {"x86_64", 2, 4, 8, {8, 8}, 16, little, system_v},
      {"x86_64-windows", 2, 4, 8, {8, 8}, 8, little, microsoft},
      {"aarch64", 2, 4, 8, {8, 8}, 16, little, arm},
      {"riscv64", 2, 4, 8, {8, 8}, 16, little, system_v},
      {"sparc64", 2, 4, 8, {8, 8}, 16, big, system_v},
      {"i686", 2, 4, 4, {4, 4}, 16, little, system_v},
      {"arm", 2, 4, 8, {4, 4}, 8, little, arm},
      {"riscv32", 2, 4, 8, {4, 4}, 16, little, system_v},
      {"wasm32", 2, 4, 8, {4, 4}, 16, little, clang},
      {"m68k", 2, 2, 2, {4, 2}, 2, big, contiguous},
      {"msp430", 2, 2, 2, {2, 2}, 2, little, clang},
      {"avr", 1, 1, 1, {2, 1}, 1, little, contiguous, false},
  };
  return targets;
}

std::optional<Target> find_target(std::string_view name) {
  const auto targets = known_targets();
  const auto found = std::ranges::find(targets, name, &Target::name);
  return found == targets.end() ? std::nullopt : std::optional(*found);
}

Target host_target() {
  const std::optional<Target> known = find_target(kHostProcessor);
  return known && have_one_abi(*known, measure_host()) ? *known : measure_host();
}

}  // namespace sde
