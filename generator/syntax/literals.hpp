#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sde::syntax {

struct Literal {
  std::uint64_t value = 0;
  // 32 or 64 with the suffix `u`, else 0.
  std::uint8_t unsigned_bits = 0;
};

// An integer or character literal of C. Nothing if it is malformed or needs more than 64 bits.
std::optional<Literal> read_literal(std::string_view text);

}  // namespace sde::syntax
