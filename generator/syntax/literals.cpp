#include "syntax/literals.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <memory>
#include <string>

namespace sde::syntax {
namespace {

std::optional<std::uint64_t> read_digits(std::string_view digits, int base) {
  std::uint64_t value = 0;
  const char* const end = std::to_address(digits.end());
  const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, value, base);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::uint64_t> read_character(std::string_view text) {
  if (text.size() == 1) {
    return static_cast<unsigned char>(text[0]);
  }
  if (text[0] != '\\') {
    return std::nullopt;
  }
  constexpr std::string_view kEscapes = "abfnrtv\\'\"?";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\'\"?";
  if (const std::size_t at = kEscapes.find(text[1]); text.size() == 2 && at < kEscapes.size()) {
    return kMeanings[at];
  }
  return text[1] == 'x' ? read_digits(text.substr(2), 16) : read_digits(text.substr(1), 8);
}

std::optional<std::uint64_t> read_integer(std::string_view text) {
  if (text.size() < 2 || text[0] != '0') {
    return read_digits(text, 10);
  }
  switch (text[1]) {
    case 'x':
    case 'X':
      return read_digits(text.substr(2), 16);
    case 'b':
    case 'B':
      return read_digits(text.substr(2), 2);
    default:
      return read_digits(text, 8);
  }
}

}  // namespace

std::optional<Literal> read_literal(std::string_view text) {
  if (text.front() == '\'') {
    const auto code = read_character(text.substr(1, text.size() - 2));
    return code && *code <= 0xFF ? std::optional(Literal{*code}) : std::nullopt;
  }
  const std::size_t digits = text.find_last_not_of("uUlL") + 1;
  std::string suffix(text.substr(digits));
  std::ranges::replace(suffix, 'U', 'u');
  std::ranges::replace(suffix, 'L', 'l');
  constexpr std::array kSuffixes = {"", "u", "l", "ll", "ul", "ull", "lu", "llu"};
  const auto value = read_integer(text.substr(0, digits));
  if (!value || std::ranges::find(kSuffixes, suffix) == kSuffixes.end()) {
    return std::nullopt;
  }
  if (suffix.find('u') == std::string::npos) {
    return Literal{*value};
  }
  const bool narrow = suffix == "u" && *value <= std::numeric_limits<std::uint32_t>::max();
  return Literal{*value, static_cast<std::uint8_t>(narrow ? 32 : 64)};
}

}  // namespace sde::syntax
