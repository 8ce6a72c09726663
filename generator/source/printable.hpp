#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sde {

inline bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

struct Character {
  char32_t code = 0;
  std::size_t length = 0;
};

// Nothing unless the text starts with well-formed UTF-8.
std::optional<Character> first_character(std::string_view text);

// The text as UTF-8 that is safe on a terminal and in a C comment: malformed bytes, control
// characters other than tab, and marks that reorder text each become U+FFFD.
std::string printable(std::string_view text);

}  // namespace sde
