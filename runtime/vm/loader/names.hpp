// Whether a text is what a class file may have in its place (JVMS 4.2, 4.3, 4.4.7).
#pragma once

#include "core/basics.hpp"

namespace vm {

bool is_modified_utf8(Text text);
bool is_field_name(Text text);
bool is_method_name(Text text);
bool is_class_name(Text text);
bool is_field_descriptor(Text text);
bool is_method_descriptor(Text text);

inline bool is_class_or_array_name(Text text) {
  return text.starts_with('[') ? is_field_descriptor(text) : is_class_name(text);
}

}  // namespace vm
