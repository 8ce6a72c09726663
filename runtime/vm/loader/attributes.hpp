// Whether the attributes that bear on loading and running are well formed (JVMS 4.7).
#pragma once

#include "loader/class_file.hpp"

namespace vm {

bool has_sound_class_attributes(const ClassFile& file);
bool has_sound_field_attributes(const ClassFile& file, const Member& field);
bool has_sound_method_attributes(const ClassFile& file, const Member& method);

// With that of `this`.
u32 parameter_slots(const Member& method);

}  // namespace vm
