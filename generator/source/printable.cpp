#include "source/printable.hpp"

#include <array>
#include <bit>

namespace sde {
namespace {

bool is_harmless(char32_t code) {
  const bool control = (code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0);
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return !control && !reorders;
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) {
    return Character{lead, 1};
  }
  if (length == 1 || length > 4 || length > text.size()) {
    return std::nullopt;
  }
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if (!continues_character(byte)) {
      return std::nullopt;
    }
    code = code << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kLeastCode = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool is_valid = code >= kLeastCode[length] && code <= 0x10FFFF && !is_surrogate;
  return is_valid ? std::optional(Character{code, length}) : std::nullopt;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::optional<Character> first = first_character(text);
    const std::size_t length = first ? first->length : 1;
    result += first && is_harmless(first->code) ? text.substr(0, length) : "\xEF\xBF\xBD";
    text.remove_prefix(length);
  }
  return result;
}

}  // namespace sde
