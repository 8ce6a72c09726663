#include "loader/class_file.hpp"

namespace vm {

Tag ClassFile::tag(u32 index) const {
  const bool exists = index < constants.size() && constants[index] != 0;
  return exists ? static_cast<Tag>(bytes[constants[index]]) : Tag::none;
}

Reader ClassFile::entry(u32 index, Tag wanted) const {
  const bool matches = wanted != Tag::none && tag(index) == wanted;
  return matches ? Reader(bytes.subspan(constants[index] + 1)) : Reader();
}

Text ClassFile::utf8(u32 index) const {
  Reader reader = entry(index, Tag::utf8);
  const Bytes text = reader.take(reader.half());
  return {reinterpret_cast<const char*>(text.data()), text.size()};
}

Text ClassFile::class_name(u32 index) const {
  return utf8(entry(index, Tag::type).half());
}

MemberName ClassFile::member(u32 index) const {
  MemberName named = {tag(index)};
  const bool has_owner = named.tag >= Tag::field && named.tag <= Tag::interface_method;
  if (has_owner || named.tag == Tag::dynamic || named.tag == Tag::call_site) {
    Reader reader = entry(index, named.tag);
    const u32 first = reader.half();
    Reader pair = entry(reader.half(), Tag::name_and_type);
    named.owner = has_owner ? class_name(first) : Text();
    named.name = utf8(pair.half());
    named.descriptor = utf8(pair.half());
  }
  return named;
}

u64 ClassFile::bits(u32 index) const {
  const Tag kind = tag(index);
  Reader reader = entry(index, kind);
  const u64 first = reader.word();
  return kind == Tag::wide_integer || kind == Tag::wide_real ? first << 32 | reader.word() : first;
}

bool ClassFile::is_loadable(u32 index) const {
  const Tag kind = tag(index);
  return (kind >= Tag::integer && kind <= Tag::string) ||
         (kind >= Tag::handle && kind <= Tag::dynamic);
}

Bytes ClassFile::attribute(Bytes list, Text wanted) const {
  Bytes found;
  for_each_attribute(list, [&](Text key, Bytes data) { found = key == wanted ? data : found; });
  return found;
}

bool ClassFile::lists(Text attribute_name, Text listed) const {
  Reader reader(attribute(attributes, attribute_name));
  for (u32 count = reader.half(); count > 0; --count) {
    if (class_name(reader.half()) == listed) {
      return true;
    }
  }
  return false;
}

Member ClassFile::read_member(Reader& reader) const {
  return {static_cast<u16>(reader.half()), utf8(reader.half()), utf8(reader.half()),
          take_attributes(reader)};
}

Bytes take_attributes(Reader& reader) {
  const Bytes start = reader.rest();
  for (u32 count = reader.half(); count > 0 && !reader.has_overrun(); --count) {
    reader.half();
    reader.take(reader.word());
  }
  return start.first(start.size() - reader.rest().size());
}

Code read_code(Reader& reader) {
  return {reader.half(), reader.half(), reader.take(reader.word()), reader.take(8 * reader.half()),
          take_attributes(reader)};
}

}  // namespace vm
