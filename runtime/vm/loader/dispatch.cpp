// The tables that virtual and interface calls go through (JVMS 5.4.5, 5.4.6).
#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "loader/define.hpp"
#include "loader/resolve.hpp"

namespace vm {
namespace {

bool can_be_overridden(Method method) {
  return !method.is(kStatic | kPrivate) && !method.name().text().starts_with('<');
}

// Gives false if it overrides a final method.
bool override_above(const ClassFile& file, Class super, Method method, Buffer<u32>& virtuals,
                    bool& has_slot) {
  // What it overrides may itself override a method that is out of this one's reach.
  u32 replaced = 0;
  for (Class above = super; above; above = above.super()) {
    const Method other = find_method(above, method.name(), method.descriptor());
    if (!other || !can_be_overridden(other)) {
      continue;
    }
    if (other.is(kPublic | kProtected) || in_one_package(file.name, above.name().text()) ||
        virtuals[other.slot()] == replaced) {
      if (other.is(kFinal)) {
        return fail(Trap::incompatible, "% overrides the final method %", {file.name, other});
      }
      if (virtuals[other.slot()] != method.offset) {
        replaced = std::exchange(virtuals[other.slot()], method.offset);
      }
      if (!std::exchange(has_slot, true)) {
        classes_method_set_slot(method.record(), other.slot());
      }
    }
  }
  return true;
}

// A copy without code, which fails when it is called.
Method stand_in(Method method, u16 access) {
  classes_method_t* copy = classes_method_new(records());
  if (copy == nullptr) {
    return {};
  }
  *copy = *method.record();
  classes_method_set_code(copy, 0);
  classes_method_set_access(copy, kPublic | access);
  return {offset_of(copy)};
}

// A superclass's method comes before an interface's, even if the image has left it out.
Method yield_to_left_out(Class type, Method chosen) {
  const u32 left_out = image_header_get_left_out(image_header());
  for (Class above = type; above && left_out != 0; above = above.super()) {
    const u32 hash =
        hash_method(above.name().text(), chosen.name().text(), chosen.descriptor().text());
    if (std::ranges::binary_search(list_at(left_out), hash)) {
      const Method absent = stand_in(chosen, 0);
      if (absent) {
        classes_method_set_owner(absent.record(), above.offset);
      }
      return absent;
    }
  }
  return chosen;
}

Method serve_interface(Class type, Method declared) {
  for (Class above = type; above; above = above.super()) {
    const Method own = find_method(above, declared.name(), declared.descriptor());
    if (own && !own.is(kStatic | kPrivate)) {
      return own.is(kPublic) ? own : stand_in(own, kAbstract | kNotPublic);
    }
  }
  return select_default(type, declared.name(), declared.descriptor());
}

u32 list_servers(Class type, Class interface) {
  const ScratchScope scope;
  Buffer<u32> servers;
  for (const classes_method_t& record : interface.methods()) {
    if (const Method declared = {offset_of(&record)}; can_be_overridden(declared)) {
      servers.push(serve_interface(type, declared).offset);
    }
  }
  return store_list(servers);
}

}  // namespace

Method select_default(Class type, Symbol name, Symbol descriptor) {
  const classes_interface_table_t* table = type.interfaces();
  const auto candidate = [&](u32 index) {
    const Class interface = {classes_interface_table_get_entries_type(table, index)};
    const Method method = find_method(interface, name, descriptor);
    return method && !method.is(kStatic | kPrivate) ? method : Method{};
  };
  const u32 count = classes_interface_table_get_length(table);
  Method chosen;
  for (u32 index = 0; index < count; ++index) {
    const Method method = candidate(index);
    bool is_most_specific = static_cast<bool>(method);
    for (u32 other = 0; other < count && is_most_specific; ++other) {
      const Method rival = other != index ? candidate(other) : Method{};
      is_most_specific = !rival || !is_subtype(rival.owner(), method.owner());
    }
    if (is_most_specific && chosen && !chosen.is(kAbstract) && !method.is(kAbstract)) {
      return stand_in(method, kAbstract | kConflicting);
    }
    if (is_most_specific && (!chosen || chosen.is(kAbstract))) {
      chosen = method;
    }
  }
  return chosen ? yield_to_left_out(type, chosen) : chosen;
}

bool assign_slots(const ClassFile& file, Class super, std::span<classes_method_t> methods,
                  Buffer<u32>& virtuals) {
  const bool is_interface = (file.access & kInterface) != 0;
  if (super && !is_interface) {
    virtuals.append({classes_class_at_virtuals(super.record(), 0),
                     classes_class_get_virtual_count(super.record())});
  }
  for (classes_method_t& record : methods) {
    const Method method = {offset_of(&record)};
    bool has_slot = !can_be_overridden(method);
    if (has_failed() ||
        (!has_slot && !is_interface && !override_above(file, super, method, virtuals, has_slot))) {
      return false;
    }
    if (!has_slot) {
      classes_method_set_slot(&record, static_cast<u16>(virtuals.size()));
      virtuals.push(method.offset);
    }
  }
  if (virtuals.size() > UINT16_MAX) {
    return fail(Trap::pastLimit, "% has more than 65535 virtual methods", {file.name});
  }
  virtuals.shorten(is_interface ? 0 : virtuals.size());
  return !has_failed();
}

bool make_interface_table(Class type, std::span<const u32> interfaces) {
  classes_interface_table_t* table = classes_interface_table_new(records(), interfaces.size());
  if (table == nullptr) {
    return false;
  }
  classes_class_set_interfaces(type.record(), offset_of(table));
  for (usize index = 0; index < interfaces.size(); ++index) {
    classes_interface_table_set_entries_type(table, index, interfaces[index]);
  }
  for (usize index = 0; index < interfaces.size() && !type.is(kAbstract); ++index) {
    classes_interface_table_set_entries_methods(table, index,
                                                list_servers(type, {interfaces[index]}));
  }
  return !has_failed();
}

}  // namespace vm
