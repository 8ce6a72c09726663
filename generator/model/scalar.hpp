#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sde {

// Holds every value of i64 and of u64.
__extension__ using Integer = __int128;

using Bytes = std::uint64_t;
using Bits = std::uint64_t;

constexpr std::uint64_t round_up(std::uint64_t value, std::uint64_t multiple) {
  return (value + multiple - 1) & ~(multiple - 1);
}

constexpr std::uint64_t low_mask(Bits width) {
  return width >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << width) - 1;
}

enum class Endian : std::uint8_t { little, big };

enum class Scalar : std::uint8_t {
  u8,
  u16,
  u32,
  u64,
  i8,
  i16,
  i32,
  i64,
  usize,
  isize,
  boolean,
  character,
  f32,
  f64,
  pointer,
  function_pointer,
};

struct ScalarInfo {
  Scalar scalar;
  std::string_view name;
  std::string_view c_name;
};

inline constexpr auto kScalars = std::to_array<ScalarInfo>({
    {Scalar::u8, "u8", "uint8_t"},
    {Scalar::u16, "u16", "uint16_t"},
    {Scalar::u32, "u32", "uint32_t"},
    {Scalar::u64, "u64", "uint64_t"},
    {Scalar::i8, "i8", "int8_t"},
    {Scalar::i16, "i16", "int16_t"},
    {Scalar::i32, "i32", "int32_t"},
    {Scalar::i64, "i64", "int64_t"},
    {Scalar::usize, "usize", "size_t"},
    {Scalar::isize, "isize", "ptrdiff_t"},
    {Scalar::boolean, "bool", "bool"},
    {Scalar::character, "char", "char"},
    {Scalar::f32, "f32", "float"},
    {Scalar::f64, "f64", "double"},
    {Scalar::pointer, "ptr", "void *"},
    {Scalar::function_pointer, "fnptr", "sde_fnptr"},
});

constexpr const ScalarInfo& info(Scalar scalar) {
  return kScalars[static_cast<std::size_t>(scalar)];
}

constexpr std::optional<Scalar> scalar_named(std::string_view name) {
  for (const ScalarInfo& candidate : kScalars) {
    if (candidate.name[0] == name[0] && candidate.name == name) {
      return candidate.scalar;
    }
  }
  return std::nullopt;
}

// bool and char count.
constexpr bool is_integer(Scalar scalar) {
  return scalar <= Scalar::character;
}

constexpr bool is_float(Scalar scalar) {
  return scalar == Scalar::f32 || scalar == Scalar::f64;
}

constexpr bool is_signed(Scalar scalar) {
  return (scalar >= Scalar::i8 && scalar <= Scalar::i64) || scalar == Scalar::isize;
}

constexpr Scalar unsigned_of_size(Bytes size) {
  if (size <= 2) {
    return size <= 1 ? Scalar::u8 : Scalar::u16;
  }
  return size <= 4 ? Scalar::u32 : Scalar::u64;
}

struct Range {
  Integer least = 0;
  Integer most = 0;

  [[nodiscard]] constexpr bool holds(Integer value) const {
    return least <= value && value <= most;
  }
};

// What an integer of so many bits holds under every compiler: the sign of char is theirs.
constexpr Range range_of(Scalar scalar, Bits width) {
  if (is_signed(scalar)) {
    return {-Integer{low_mask(width - 1)} - 1, low_mask(width - 1)};
  }
  if (scalar == Scalar::character && width == 8) {
    return {0, low_mask(7)};
  }
  return {0, low_mask(scalar == Scalar::boolean ? 1 : width)};
}

// The narrowest fixed-width integer for the range, unsigned if it can be.
constexpr std::optional<Scalar> narrowest_integer(Range needed) {
  const auto first = static_cast<std::size_t>(needed.least < 0 ? Scalar::i8 : Scalar::u8);
  for (std::size_t step = 0; step < 4; ++step) {
    const Scalar candidate = kScalars[first + step].scalar;
    const Range range = range_of(candidate, Bits{8} << step);
    if (range.holds(needed.least) && range.holds(needed.most)) {
      return candidate;
    }
  }
  return std::nullopt;
}

}  // namespace sde
