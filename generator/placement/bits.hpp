#pragma once

#include "placement/problem.hpp"

namespace sde::placement {

inline constexpr Bits kByte = 8;

constexpr Bits remainder(Bits value, Bits power_of_two) {
  return value & (power_of_two - 1);
}

constexpr Bits round_up(Bits value, Bits power_of_two) {
  return (value + power_of_two - 1) & ~(power_of_two - 1);
}

}  // namespace sde::placement
