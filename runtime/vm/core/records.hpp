// Symbols, classes, fields and methods as values: each is the offset of its record, and 0 is none.
#pragma once

#include <span>

#include "core/machine.hpp"

namespace vm {

// On a 32-bit processor the sum wraps, so the records in RAM may lie below an image.
template <typename Record>
VM_INLINE Record* record_at(usize records, u32 offset) {
  return reinterpret_cast<Record*>(records + offset);  // NOLINT(performance-no-int-to-ptr)
}

template <typename Record>
VM_INLINE Record* record_at(u32 offset) {
  return record_at<Record>(machine().records, offset);
}

VM_INLINE u32 offset_of(const void* record) {
  return static_cast<u32>(reinterpret_cast<usize>(record) - machine().records);
}

template <typename Cell>
VM_INLINE Cell* static_at(u32 offset) {
  return reinterpret_cast<Cell*>(machine().statics + offset);
}

inline std::span<u32> list_at(u32 offset) {
  auto* list = record_at<classes_list_t>(offset);
  return {classes_list_at_items(list, 0), classes_list_get_length(list)};
}

inline image_header_t* image_header() {
  return record_at<image_header_t>(0);
}

template <typename Record>
struct Offset {
  u32 offset = 0;

  Record* record() const { return record_at<Record>(offset); }
  explicit operator bool() const { return offset != 0; }
  bool operator==(const Offset&) const = default;
};

struct Symbol : Offset<classes_symbol_t> {
  Text text() const {
    return {classes_symbol_at_bytes(record(), 0), classes_symbol_get_length(record())};
  }
};

struct Class : Offset<classes_class_t> {
  Symbol name() const { return {classes_class_get_name(record())}; }
  Class super() const { return {classes_class_get_super(record())}; }
  Class component() const { return {classes_class_get_component(record())}; }
  objects_kind_t kind() const { return classes_class_get_kind(record()); }
  bool is(u16 access) const { return (classes_class_get_access(record()) & access) != 0; }
  bool has(u8 trait) const { return (classes_class_get_traits(record()) & trait) != 0; }
  u32 state_offset() const { return classes_class_get_state(record()); }
  classes_class_state_t* state() const { return static_at<classes_class_state_t>(state_offset()); }

  const classes_interface_table_t* interfaces() const {
    return record_at<classes_interface_table_t>(classes_class_get_interfaces(record()));
  }

  std::span<classes_method_t> methods() const {
    auto* table = record_at<classes_method_table_t>(classes_class_get_methods(record()));
    return {classes_method_table_at_items(table, 0), classes_method_table_get_length(table)};
  }

  std::span<classes_field_t> fields() const {
    auto* table = record_at<classes_field_table_t>(classes_class_get_fields(record()));
    return {classes_field_table_at_items(table, 0), classes_field_table_get_length(table)};
  }
};

struct Field : Offset<classes_field_t> {
  Symbol name() const { return {classes_field_get_name(record())}; }
  Symbol descriptor() const { return {classes_field_get_descriptor(record())}; }
  Class owner() const { return {classes_field_get_owner(record())}; }
  u16 access() const { return classes_field_get_access(record()); }
  bool is(u16 flags) const { return (access() & flags) != 0; }
  u32 place() const { return classes_field_get_offset(record()); }
};

struct Body : Offset<code_body_t> {
  u32 frame_bytes() const { return code_body_get_frame_bytes(record()); }
  u32 start() const { return offset + code_body_OFFSETOF_instructions; }
};

struct Method : Offset<classes_method_t> {
  Symbol name() const { return {classes_method_get_name(record())}; }
  Symbol descriptor() const { return {classes_method_get_descriptor(record())}; }
  Class owner() const { return {classes_method_get_owner(record())}; }
  Body body() const { return {classes_method_get_code(record())}; }
  u16 access() const { return classes_method_get_access(record()); }
  bool is(u16 flags) const { return (access() & flags) != 0; }
  u16 slot() const { return classes_method_get_slot(record()); }
};

inline Method method_of(Body body) {
  return {code_body_get_method(body.record())};
}

// Where no method of a class can serve an interface, its list has an abstract one that says why.
inline constexpr u16 kConflicting = 0x4000;
inline constexpr u16 kNotPublic = 0x8000;

// The classes that an image's header names. The primitives follow, in the order of kPrimitives.
enum class Known : u8 { object, string, mirror, throwable, chars, primitives };
inline constexpr Text kPrimitives = "ZBCSIJFDV";

inline Class known(Known which) {
  return {image_header_get_known(image_header(), static_cast<usize>(which))};
}

inline Class primitive_class(char descriptor) {
  const usize index = static_cast<usize>(Known::primitives) + kPrimitives.find(descriptor);
  return {image_header_get_known(image_header(), index)};
}

inline Method trap_method(Trap trap) {
  return {image_header_get_traps(image_header(), static_cast<usize>(trap))};
}

// The index of an interface among those of a class, or -1.
VM_INLINE i32 find_interface(const classes_interface_table_t* table, u32 interface) {
  const u32 count = classes_interface_table_get_length(table);
  for (u32 index = 0; index < count; ++index) {
    if (classes_interface_table_get_entries_type(table, index) == interface) {
      return static_cast<i32>(index);
    }
  }
  return -1;
}

VM_INLINE bool is_subtype(usize records, u32 type, u32 of) {
  while (type != of) {
    const auto* sub = record_at<const classes_class_t>(records, type);
    const auto* super = record_at<const classes_class_t>(records, of);
    if ((classes_class_get_access(super) & kInterface) != 0) {
      const u32 table = classes_class_get_interfaces(sub);
      return find_interface(record_at<classes_interface_table_t>(records, table), of) >= 0;
    }
    if (classes_class_get_component(super) == 0) {
      const u8 depth = classes_class_get_depth(super);
      const auto* ancestors = record_at<classes_list_t>(records, classes_class_get_ancestors(sub));
      return depth < classes_class_get_depth(sub) && classes_list_get_items(ancestors, depth) == of;
    }
    type = classes_class_get_component(sub);
    of = classes_class_get_component(super);
    if (type == 0) {
      return false;
    }
  }
  return true;
}

bool is_subtype(Class type, Class of);

// Each gives none if there is none; intern and find_class also if they fail.
Symbol find_symbol(Text text);
Symbol intern(Text text);
Class find_loaded(Symbol name);
// Loads it if need be.
Class find_class(Symbol name);
Class find_class(Text name);
// Makes a class known by its name, unless it is a primitive's, and by its number.
bool register_class(Class type);
bool reserve_class_numbers(u32 count);
// For an image: a table of the symbols that is no larger than they need. Gives its offset, or 0.
u32 freeze_symbols();

// Among a class's own.
Method find_method(Class type, Symbol name, Symbol descriptor);
Method find_method(Class type, Text name, Text descriptor);
Field find_field(Class type, Symbol name, Symbol descriptor);

// For an image's list of the methods that were left out.
u32 hash_method(Text owner, Text name, Text descriptor);

// The order of a class's fields and methods.
constexpr u64 member_key(u32 name, u32 descriptor) {
  return u64{name} << 32 | descriptor;
}

}  // namespace vm
