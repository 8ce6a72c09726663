#include "core/records.hpp"

#include <algorithm>
#include <cstring>

#include "core/errors.hpp"
#include "core/memory.hpp"

namespace vm {
namespace {

constexpr u32 kFirstCapacity = 64;

// FNV-1a. Images hold tables that it has ordered.
u32 hash_text(Text text, u32 hash = 2166136261U) {
  for (const char byte : text) {
    hash = (hash ^ static_cast<u8>(byte)) * 16777619U;
  }
  return hash;
}

u32 hash_symbol(u32 symbol) {
  return hash_text(Symbol{symbol}.text());
}

u32 hash_class(u32 type) {
  return hash_symbol(Class{type}.name().offset);
}

// The entry that matches, or the empty one where it would go.
template <typename Matches>
u32& probe(u32 list, u32 hash, Matches matches) {
  const std::span<u32> entries = list_at(list);
  auto index = static_cast<usize>(u64{hash * 0x9E3779B9U} * entries.size() >> 32);
  while (entries[index] != 0 && !matches(entries[index])) {
    index = index + 1 < entries.size() ? index + 1 : 0;
  }
  return entries[index];
}

template <typename Matches>
u32 find(const Table& table, u32 hash, Matches matches) {
  const u32 frozen = table.frozen != 0 ? probe(table.frozen, hash, matches) : 0;
  return frozen != 0 || table.growing == 0 ? frozen : probe(table.growing, hash, matches);
}

void place(u32 list, u32 record, u32 (*hash)(u32)) {
  probe(list, hash(record), [](u32) { return false; }) = record;
}

// A new table with the entries of an old one, or 0.
u32 rehash(std::span<const u32> old, Arena& arena, usize length, u32 (*hash)(u32)) {
  const u32 list = new_list(arena, length);
  for (const u32 entry : old) {
    if (entry != 0 && list != 0) {
      place(list, entry, hash);
    }
  }
  return list;
}

bool insert(Table& table, u32 record, u32 (*hash)(u32)) {
  const std::span<u32> old = table.growing != 0 ? list_at(table.growing) : std::span<u32>();
  if (table.count >= old.size() / 4 * 3) {
    const u32 larger =
        rehash(old, machine().memory, std::max<usize>(2 * old.size(), kFirstCapacity), hash);
    if (larger == 0) {
      return false;
    }
    table.growing = larger;
  }
  place(table.growing, record, hash);
  ++table.count;
  return true;
}

u64 key_of(const classes_method_t& method) {
  return member_key(classes_method_get_name(&method), classes_method_get_descriptor(&method));
}

u64 key_of(const classes_field_t& field) {
  return member_key(classes_field_get_name(&field), classes_field_get_descriptor(&field));
}

template <typename Member>
u32 find_member(std::span<Member> members, Symbol name, Symbol descriptor) {
  const u64 key = member_key(name.offset, descriptor.offset);
  const auto found = std::partition_point(members.begin(), members.end(),
                                          [key](const Member& one) { return key_of(one) < key; });
  return found != members.end() && key_of(*found) == key ? offset_of(&*found) : 0;
}

}  // namespace

bool is_subtype(Class type, Class of) {
  return is_subtype(machine().records, type.offset, of.offset);
}

u32 hash_method(Text owner, Text name, Text descriptor) {
  return hash_text(descriptor, hash_text(name, hash_text(".", hash_text(owner))));
}

Symbol find_symbol(Text text) {
  const auto matches = [text](u32 symbol) { return Symbol{symbol}.text() == text; };
  return {find(machine().symbols, hash_text(text), matches)};
}

Symbol intern(Text text) {
  if (const Symbol found = find_symbol(text)) {
    return found;
  }
  if (text.size() > UINT16_MAX) {
    return fail(Trap::pastLimit, "a name is longer than 65535 bytes");
  }
  classes_symbol_t* record = classes_symbol_new(records(), text.size());
  if (record == nullptr) {
    return {};
  }
  std::copy(text.begin(), text.end(), classes_symbol_at_bytes(record, 0));
  const u32 offset = offset_of(record);
  return {insert(machine().symbols, offset, hash_symbol) ? offset : 0};
}

u32 freeze_symbols() {
  const Table& table = machine().symbols;
  const usize length = table.count + table.count / 4 + 1;
  return rehash(list_at(table.growing), *machine().record_arena, length, hash_symbol);
}

Class find_loaded(Symbol name) {
  const auto matches = [name](u32 type) { return Class{type}.name() == name; };
  return {find(machine().class_table, hash_symbol(name.offset), matches)};
}

Class find_class(Symbol name) {
  if (!name) {
    return {};
  }
  const Class loaded = find_loaded(name);
  return loaded ? loaded : Class{loader_load(name.offset)};
}

Class find_class(Text name) {
  return find_class(intern(name));
}

bool reserve_class_numbers(u32 count) {
  Machine& vm = machine();
  if (count > model_most_classes()) {
    return fail(Trap::pastLimit, "there are more than % classes", {model_most_classes()});
  }
  if (count > vm.class_capacity) {
    const u32 capacity = std::max(count, 2 * vm.class_capacity);
    u32* larger = allocate<u32>(capacity);
    if (larger == nullptr) {
      return false;
    }
    std::copy_n(vm.classes, vm.class_count, larger);
    vm.classes = larger;
    vm.class_capacity = capacity;
  }
  return true;
}

bool register_class(Class type) {
  Machine& vm = machine();
  const bool is_named = !type.has(classes_class_trait_PRIMITIVE);
  // The verifier takes equal names for one class. Making a call site's can load its namesake.
  if (is_named && find_loaded(type.name())) {
    return fail(Trap::pastLimit, "there is already a class %", {type});
  }
  if (!reserve_class_numbers(vm.class_count + 1) ||
      (is_named && !insert(vm.class_table, type.offset, hash_class))) {
    return false;
  }
  classes_class_set_number(type.record(), vm.class_count);
  vm.classes[vm.class_count++] = type.offset;
  return true;
}

Method find_method(Class type, Symbol name, Symbol descriptor) {
  return {find_member(type.methods(), name, descriptor)};
}

Method find_method(Class type, Text name, Text descriptor) {
  return find_method(type, find_symbol(name), find_symbol(descriptor));
}

Field find_field(Class type, Symbol name, Symbol descriptor) {
  return {find_member(type.fields(), name, descriptor)};
}

}  // namespace vm
