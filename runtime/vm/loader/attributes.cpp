#include "loader/attributes.hpp"

#include <algorithm>

#include "core/descriptors.hpp"

namespace vm {
namespace {

// Each has a name and passes the test, and none that the loader reads comes twice.
template <typename Test>
bool are_sound(const ClassFile& file, Bytes attributes, Test test) {
  constexpr Text kSingle[] = {"Code",     "StackMapTable", "ConstantValue", "BootstrapMethods",
                              "NestHost", "NestMembers",   "InnerClasses",  "SourceFile"};
  u32 seen = 0;
  bool is_sound = true;
  file.for_each_attribute(attributes, [&](Text key, Bytes data) {
    const auto index = static_cast<usize>(std::ranges::find(kSingle, key) - kSingle);
    const u32 bit = index < std::size(kSingle) ? 1U << index : 0;
    is_sound = is_sound && key.data() != nullptr && (seen & bit) == 0 && test(key, Reader(data));
    seen |= bit;
  });
  return is_sound;
}

// It is a count, and just as many entries that pass the test.
template <typename Test>
bool is_table(Reader reader, Test test) {
  for (u32 count = reader.half(); count > 0; --count) {
    if (!test(reader) || reader.has_overrun()) {
      return false;
    }
  }
  return reader.is_used_up();
}

bool is_class_list(const ClassFile& file, Reader reader) {
  return is_table(reader, [&](Reader& entry) { return file.tag(entry.half()) == Tag::type; });
}

bool is_sole(const ClassFile& file, Reader reader, Tag tag) {
  return file.tag(reader.half()) == tag && reader.is_used_up();
}

bool is_none_or(const ClassFile& file, u32 index, Tag tag) {
  return index == 0 || file.tag(index) == tag;
}

bool is_bootstrap(const ClassFile& file, Reader& entry) {
  bool is_sound = file.tag(entry.half()) == Tag::handle;
  for (u32 count = entry.half(); count > 0 && is_sound; --count) {
    is_sound = file.is_loadable(entry.half());
  }
  return is_sound;
}

bool is_inner_class(const ClassFile& file, Reader& entry) {
  return file.tag(entry.half()) == Tag::type && is_none_or(file, entry.half(), Tag::type) &&
         is_none_or(file, entry.half(), Tag::utf8) && !entry.take(2).empty();
}

bool is_class_attribute(const ClassFile& file, Text key, Reader reader) {
  if (key == "BootstrapMethods") {
    return is_table(reader, [&](Reader& entry) { return is_bootstrap(file, entry); });
  }
  if (key == "InnerClasses") {
    return is_table(reader, [&](Reader& entry) { return is_inner_class(file, entry); });
  }
  if (key == "NestHost" && file.version >= kFirstWithNests) {
    return is_sole(file, reader, Tag::type) &&
           file.attribute(file.attributes, "NestMembers").data() == nullptr;
  }
  if (key == "NestMembers" && file.version >= kFirstWithNests) {
    return is_class_list(file, reader);
  }
  if (key == "PermittedSubclasses" && file.version >= kFirstWithSealing) {
    return is_class_list(file, reader) && (file.access & kFinal) == 0;
  }
  return key != "SourceFile" || is_sole(file, reader, Tag::utf8);
}

Tag constant_tag(Text descriptor) {
  if (is_reference(descriptor)) {
    return descriptor == "Ljava/lang/String;" ? Tag::string : Tag::none;
  }
  if (slots_of(descriptor) == 2) {
    return descriptor == "J" ? Tag::wide_integer : Tag::wide_real;
  }
  return descriptor == "F" ? Tag::single : Tag::integer;
}

bool has_sound_handlers(const ClassFile& file, const Code& code) {
  for (Reader handlers(code.handlers); !handlers.rest().empty();) {
    const u32 start = handlers.half();
    const u32 end = handlers.half();
    if (start >= end || end > code.bytes.size() || handlers.half() >= code.bytes.size() ||
        !is_none_or(file, handlers.half(), Tag::type)) {
      return false;
    }
  }
  return true;
}

bool is_variable(const ClassFile& file, const Code& code, Reader& entry) {
  const u32 start = entry.half();
  return start < code.bytes.size() && start + entry.half() <= code.bytes.size() &&
         file.tag(entry.half()) == Tag::utf8 && file.tag(entry.half()) == Tag::utf8 &&
         entry.half() < code.most_locals;
}

bool is_code(const ClassFile& file, const Member& method, Reader reader) {
  const Code code = read_code(reader);
  const auto is_code_attribute = [&](Text key, Reader table) {
    if (key == "LineNumberTable") {
      return is_table(table, [&](Reader& entry) { return entry.word() >> 16 < code.bytes.size(); });
    }
    return key != "LocalVariableTable" ||
           is_table(table, [&](Reader& entry) { return is_variable(file, code, entry); });
  };
  return reader.is_used_up() && !code.bytes.empty() && code.bytes.size() <= UINT16_MAX &&
         parameter_slots(method) <= code.most_locals && has_sound_handlers(file, code) &&
         are_sound(file, code.attributes, is_code_attribute);
}

}  // namespace

u32 parameter_slots(const Member& method) {
  return Parameters(method.descriptor).slots() + ((method.access & kStatic) != 0 ? 0 : 1);
}

bool has_sound_class_attributes(const ClassFile& file) {
  return are_sound(file, file.attributes,
                   [&](Text key, Reader reader) { return is_class_attribute(file, key, reader); });
}

bool has_sound_field_attributes(const ClassFile& file, const Member& field) {
  const Tag tag = constant_tag(field.descriptor);
  return are_sound(file, field.attributes, [&](Text key, Reader reader) {
    return key != "ConstantValue" || (field.access & kStatic) == 0 ||
           (tag != Tag::none && is_sole(file, reader, tag));
  });
}

bool has_sound_method_attributes(const ClassFile& file, const Member& method) {
  return are_sound(file, method.attributes, [&](Text key, Reader reader) {
    return key == "Code" ? is_code(file, method, reader)
                         : key != "Exceptions" || is_class_list(file, reader);
  });
}

}  // namespace vm
