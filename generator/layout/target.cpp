#include "layout/target.hpp"

#include <algorithm>
#include <vector>

#include "source/limits.hpp"

namespace sde {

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
      {"wasm32", 2, 4, 8, {4, 4}, 16, little, system_v},
      {"m68k", 2, 2, 2, {4, 2}, 2, big, contiguous},
      {"msp430", 2, 2, 2, {2, 2}, 2, little, system_v},
      {"avr", 1, 1, 1, {2, 1}, 1, little, contiguous, false},
  };
  return targets;
}

std::optional<Target> find_target(std::string_view name) {
  const auto targets = known_targets();
  const auto found = std::ranges::find(targets, name, &Target::name);
  return found == targets.end() ? std::nullopt : std::optional(*found);
}

std::optional<Target> host_target() {
#if defined(_WIN64)
  return find_target("x86_64-windows");
#elif defined(__x86_64__) && defined(__LP64__)
  return find_target("x86_64");
#elif defined(__AARCH64EL__) && defined(__LP64__)
  return find_target("aarch64");
#elif defined(__riscv) && defined(__LP64__)
  return find_target("riscv64");
#elif defined(__sparc__) && defined(__LP64__)
  return find_target("sparc64");
#else
  return std::nullopt;
#endif
}

}  // namespace sde
