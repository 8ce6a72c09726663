#include "loader/names.hpp"

#include <algorithm>
#include <bit>

namespace vm {
namespace {

bool separates(char byte) {
  return byte == '.' || byte == ';' || byte == '[' || byte == '/';
}

// The length of the field descriptor that the text starts with, or 0.
usize descriptor_length(Text text) {
  const usize dimensions = text.find_first_not_of('[');
  if (dimensions > kMostDimensions) {
    return 0;
  }
  if (text[dimensions] != 'L') {
    return Text("ZBCSIJFD").find(text[dimensions]) != Text::npos ? dimensions + 1 : 0;
  }
  const usize end = text.find(';');
  return end != Text::npos && is_class_name(after(prefix(text, end), dimensions + 1)) ? end + 1 : 0;
}

}  // namespace

bool is_modified_utf8(Text text) {
  int owed = 0;
  for (usize at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<u8>(text[at]);
    if (owed == 0 && byte - 1U < 0x7F) [[likely]] {
      continue;
    }
    const int ones = std::countl_one(byte);
    if (owed > 0 ? ones != 1 : ones != 2 && ones != 3) {
      return false;
    }
    // Only the character 0 may be longer than it needs.
    const auto lead = static_cast<u8>(owed > 0 ? text[at - 1] : 0);
    if ((lead == 0xC0 && byte != 0x80) || lead == 0xC1 || (lead == 0xE0 && byte < 0xA0)) {
      return false;
    }
    owed = owed > 0 ? owed - 1 : ones - 1;
  }
  return owed == 0;
}

bool is_field_name(Text text) {
  return !text.empty() && std::none_of(text.begin(), text.end(), separates);
}

bool is_method_name(Text text) {
  const auto is_barred = [](char byte) { return separates(byte) || byte == '<' || byte == '>'; };
  return (!text.empty() && std::none_of(text.begin(), text.end(), is_barred)) || text == "<init>" ||
         text == "<clinit>";
}

bool is_class_name(Text text) {
  char last = '/';
  for (const char byte : text) {
    if (separates(byte) && (byte != '/' || last == '/')) {
      return false;
    }
    last = byte;
  }
  return last != '/';
}

bool is_field_descriptor(Text text) {
  return !text.empty() && descriptor_length(text) == text.size();
}

bool is_method_descriptor(Text text) {
  if (!text.starts_with('(')) {
    return false;
  }
  text = after(text, 1);
  while (const usize length = descriptor_length(text)) {
    text = after(text, length);
  }
  return text.starts_with(')') && (text == ")V" || is_field_descriptor(after(text, 1)));
}

}  // namespace vm
