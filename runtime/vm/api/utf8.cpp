#include "api/utf8.hpp"

#include <bit>

namespace vm {
namespace {

constexpr u32 kReplacement = 0xFFFD;
constexpr u32 kHighSurrogate = 0xD800;
constexpr u32 kLowSurrogate = 0xDC00;
constexpr u32 kSurrogates = 0x400;
// The least code point that takes 1, 2, 3 and 4 bytes, and the first that is none.
constexpr u32 kLeast[] = {0, 0x80, 0x800, 0x10000, 0x110000};

bool is_surrogate(u32 point) {
  return point - kHighSurrogate < 2 * kSurrogates;
}

u32 next_point(Text text, usize& at) {
  const auto lead = static_cast<u8>(text[at++]);
  const int length = std::countl_one(lead);
  if (length == 0) {
    return lead;
  }
  if (length == 1 || length > 4) {
    return kReplacement;
  }
  u32 point = lead & (0x7FU >> length);
  for (int index = 1; index < length; ++index) {
    if (at == text.size() || std::countl_one(static_cast<u8>(text[at])) != 1) {
      return kReplacement;
    }
    point = point << 6 | (static_cast<u8>(text[at++]) & 0x3FU);
  }
  const bool is_valid = point >= kLeast[length - 1] && point < kLeast[4] && !is_surrogate(point);
  return is_valid ? point : kReplacement;
}

u32 next_point(std::span<const u16> units, usize& at) {
  const u32 unit = units[at++];
  if (unit - kHighSurrogate < kSurrogates && at < units.size() &&
      units[at] - kLowSurrogate < kSurrogates) {
    return kLeast[3] + (unit - kHighSurrogate) * kSurrogates + (units[at++] - kLowSurrogate);
  }
  return is_surrogate(unit) ? '?' : unit;
}

}  // namespace

usize decode_utf8(Text text, u16* units) {
  usize count = 0;
  const auto put = [&](u32 unit) {
    if (units != nullptr) {
      units[count] = static_cast<u16>(unit);
    }
    ++count;
  };
  for (usize at = 0; at < text.size();) {
    const u32 point = next_point(text, at);
    if (point >= kLeast[3]) {
      put(kHighSurrogate + (point - kLeast[3]) / kSurrogates);
      put(kLowSurrogate + point % kSurrogates);
    } else {
      put(point);
    }
  }
  return count;
}

usize encode_utf8(std::span<const u16> units, std::span<char> buffer) {
  usize length = 0;
  usize written = 0;
  for (usize at = 0; at < units.size();) {
    const u32 point = next_point(units, at);
    u32 tail = 0;
    while (point >= kLeast[tail + 1]) {
      ++tail;
    }
    length += tail + 1;
    if (length < buffer.size()) {
      buffer[written++] = static_cast<char>((tail == 0 ? 0 : 0xFF80U >> tail) | point >> 6 * tail);
      while (tail-- > 0) {
        buffer[written++] = static_cast<char>(0x80 | (point >> 6 * tail & 0x3F));
      }
    }
  }
  if (!buffer.empty()) {
    buffer[written] = '\0';
  }
  return length;
}

}  // namespace vm
