// A class file, read in place (JVMS 4).
#pragma once

#include "loader/reader.hpp"

namespace vm {

inline constexpr u32 kMagic = 0xCAFEBABE;

// The first versions of the format that have each.
inline constexpr u32 kFirstWithDefaults = 52;
inline constexpr u32 kFirstWithModules = 53;
inline constexpr u32 kFirstWithNests = 55;
inline constexpr u32 kFirstWithPreviews = 56;
inline constexpr u32 kFirstWithSealing = 61;

enum class Tag : u8 {
  none = 0,
  utf8 = 1,
  integer = 3,
  single = 4,
  wide_integer = 5,
  wide_real = 6,
  type = 7,
  string = 8,
  field = 9,
  method = 10,
  interface_method = 11,
  name_and_type = 12,
  handle = 15,
  method_type = 16,
  dynamic = 17,
  call_site = 18,
};

// What a constant names. A call site has no owner.
struct MemberName {
  Tag tag;
  Text owner;
  Text name;
  Text descriptor;
};

// The kinds of a method handle (JVMS 5.4.3.5).
enum HandleKind : u8 {
  kGetField = 1,
  kPutStatic = 4,
  kInvokeVirtual,
  kInvokeStatic,
  kInvokeSpecial,
  kNewInvokeSpecial,
  kInvokeInterface,
};

struct Member {
  u16 access;
  Text name;
  Text descriptor;
  // From their count on.
  Bytes attributes;
};

struct Code {
  u32 most_stack;
  u32 most_locals;
  Bytes bytes;
  // Eight bytes for each.
  Bytes handlers;
  Bytes attributes;
};

struct ClassFile {
  Bytes bytes;
  // Where each constant starts, or 0.
  std::span<u32> constants;
  u16 version;
  u16 access;
  Text name;
  // Empty for Object.
  Text super;
  // Each from its count on.
  Bytes interfaces;
  Bytes fields;
  Bytes methods;
  Bytes attributes;

  // These give none, or what is empty, for an index that is of no such constant.
  Tag tag(u32 index) const;
  Reader entry(u32 index, Tag wanted) const;
  Text utf8(u32 index) const;
  Text class_name(u32 index) const;
  MemberName member(u32 index) const;
  u64 bits(u32 index) const;

  bool is_loadable(u32 index) const;

  // Its data is NULL if there is none.
  Bytes attribute(Bytes list, Text wanted) const;

  // Whether an attribute of the class that lists classes has that one.
  bool lists(Text attribute_name, Text listed) const;

  Member read_member(Reader& reader) const;

  template <typename Visit>
  void for_each_attribute(Bytes list, Visit visit) const {
    Reader reader(list);
    for (u32 count = reader.half(); count > 0; --count) {
      const Text key = utf8(reader.half());
      visit(key, reader.take(reader.word()));
    }
  }
};

Bytes take_attributes(Reader& reader);
Code read_code(Reader& reader);

// Checks the whole format. The index of the constants lies in scratch memory. `label` names the
// file in an error.
bool parse(Bytes bytes, Text label, ClassFile& file);

}  // namespace vm
