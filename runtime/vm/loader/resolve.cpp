#include "loader/resolve.hpp"

#include "core/errors.hpp"

namespace vm {
namespace {

Text package_of(Text name) {
  return prefix(name, name.rfind('/') + 1);
}

bool may_use_member(Class user, Class owner, u16 access, Class named) {
  if ((access & kPublic) != 0 || user == owner) {
    return true;
  }
  if ((access & kPrivate) != 0) {
    return nest_of(user) == nest_of(owner);
  }
  const bool is_related =
      (access & kStatic) != 0 || is_subtype(user, named) || is_subtype(named, user);
  return in_one_package(user.name().text(), owner.name().text()) ||
         ((access & kProtected) != 0 && !user.is(kInterface) && is_subtype(user, owner) &&
          is_related);
}

Method look_up_method(Class type, Symbol name, Symbol descriptor) {
  const Method found = look_up_in_classes(type, name, descriptor);
  // An interface sees only the public instance methods of Object.
  const bool is_seen = found && (found.owner() == type || !type.is(kInterface) ||
                                 (found.is(kPublic) && !found.is(kStatic)));
  if (is_seen) {
    return found;
  }
  const classes_interface_table_t* table = type.interfaces();
  for (u32 index = 0; index < classes_interface_table_get_length(table); ++index) {
    const Class interface = {classes_interface_table_get_entries_type(table, index)};
    const Method method = find_method(interface, name, descriptor);
    if (method && !method.is(kStatic | kPrivate)) {
      return method;
    }
  }
  return {};
}

}  // namespace

bool in_one_package(Text left, Text right) {
  return package_of(left) == package_of(right);
}

bool may_use_class(Text user, bool is_trusted, Class type) {
  while (type.component()) {
    type = type.component();
  }
  const Text name = type.name().text();
  return (type.is(kPublic) && (is_trusted || !name.starts_with("sde/internal/"))) ||
         in_one_package(user, name);
}

Symbol nest_of(Class type) {
  const Symbol claimed = {classes_class_get_nest(type.record())};
  if (claimed == type.name() ||
      type.has(classes_class_trait_HIDDEN | classes_class_trait_TRUSTED)) {
    return claimed;
  }
  // A claim that the host does not confirm leaves the class in a nest of its own.
  const Class host =
      in_one_package(claimed.text(), type.name().text()) ? find_class(claimed) : Class{};
  if (!host && machine().error.trap != Trap::outOfRecords) {
    clear_error();
  }
  const Source* source = host ? source_of(host) : nullptr;
  const bool is_confirmed = source != nullptr
                                ? source->file.lists("NestMembers", type.name().text())
                                : static_cast<bool>(host);
  return is_confirmed ? claimed : type.name();
}

Field look_up_field(Class type, Symbol name, Symbol descriptor) {
  for (Class above = type; above; above = above.super()) {
    if (const Field field = find_field(above, name, descriptor)) {
      return field;
    }
    // Backwards, so that an interface comes before those that it extends.
    const classes_interface_table_t* table = above.interfaces();
    for (u32 index = classes_interface_table_get_length(table); index-- > 0;) {
      const Class interface = {classes_interface_table_get_entries_type(table, index)};
      const Field field = find_field(interface, name, descriptor);
      if (field && !(above.super() && is_subtype(above.super(), interface))) {
        return field;
      }
    }
  }
  return {};
}

Method look_up_in_classes(Class type, Symbol name, Symbol descriptor) {
  for (Class above = type; above; above = above.super()) {
    if (const Method method = find_method(above, name, descriptor)) {
      return method;
    }
  }
  return {};
}

Class resolve_class(Class user, Text name) {
  const Class type = find_class(name);
  if (type && !may_use_class(user.name().text(), user.has(classes_class_trait_TRUSTED), type)) {
    return fail(Trap::inaccessible, "% cannot access the class %", {user, type});
  }
  return type;
}

Field resolve_field(Class user, const MemberName& named) {
  const Class type = resolve_class(user, named.owner);
  if (!type) {
    return {};
  }
  const Field field = look_up_field(type, find_symbol(named.name), find_symbol(named.descriptor));
  if (!field) {
    return fail(Trap::noField, "%.% of type %", {type, named.name, named.descriptor});
  }
  if (!may_use_member(user, field.owner(), field.access(), type)) {
    return fail(Trap::inaccessible, "% cannot access the field %", {user, field});
  }
  return field;
}

Method resolve_method(Class user, const MemberName& named) {
  const Class type = resolve_class(user, named.owner);
  if (!type) {
    return {};
  }
  if (type.is(kInterface) != (named.tag == Tag::interface_method)) {
    return fail(Trap::incompatible, "% is called as if it were %",
                {type, type.is(kInterface) ? "a class" : "an interface"});
  }
  const Method method =
      look_up_method(type, find_symbol(named.name), find_symbol(named.descriptor));
  if (!method || (named.name == "<init>" && method.owner() != type)) {
    return fail(Trap::noMethod, "%.%%", {type, named.name, named.descriptor});
  }
  const bool clones_array = type.component() && named.name == "clone";
  if (!clones_array && !may_use_member(user, method.owner(), method.access(), type)) {
    return fail(Trap::inaccessible, "% cannot access the method %", {user, method});
  }
  return method;
}

Method select_special(Class user, Class named, Method resolved) {
  if (resolved.is(kPrivate) || resolved.name().text() == "<init>") {
    return resolved;
  }
  const Class first = named != user && !named.is(kInterface) ? user.super() : named;
  for (Class above = first; above; above = above.super()) {
    const Method method = find_method(above, resolved.name(), resolved.descriptor());
    if (method && !method.is(kStatic) &&
        (above == first || !first.is(kInterface) || method.is(kPublic))) {
      return method;
    }
  }
  const Method chosen = select_default(first, resolved.name(), resolved.descriptor());
  return chosen || has_failed() ? chosen : resolved;
}

}  // namespace vm
