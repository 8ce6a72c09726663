// Makes the record of a class (JVMS 5.3.5).
#include "loader/define.hpp"

#include "core/errors.hpp"
#include "loader/resolve.hpp"

namespace vm {
namespace {

constexpr u16 kModifiers = 0x7FFF & ~kSuper;

u64 sort_key(const SortedMember& member) {
  return member_key(member.name.offset, member.descriptor.offset);
}

bool read_members(const ClassFile& file, Bytes list, Watcher* filter,
                  Buffer<SortedMember>& members) {
  Reader reader(list);
  for (u32 count = reader.half(); count > 0; --count) {
    const Member member = file.read_member(reader);
    if (filter == nullptr || filter->wants_method(file, member)) {
      const bool is_initializer = member.name == "<clinit>" && member.descriptor == "()V";
      members.push({intern(member.name), intern(member.descriptor),
                    is_initializer ? u16{kStatic} : member.access,
                    static_cast<u32>(member.attributes.data() - file.bytes.data())});
    }
  }
  const auto precedes = [](const SortedMember& left, const SortedMember& right) {
    return sort_key(left) < sort_key(right);
  };
  // A heap sort is the least code that is never quadratic.
  std::make_heap(members.begin(), members.end(), precedes);
  std::sort_heap(members.begin(), members.end(), precedes);
  for (u32 index = 1; index < members.size() && !has_failed(); ++index) {
    if (sort_key(members[index - 1]) == sort_key(members[index])) {
      return fail(Trap::badFormat, "%: % is declared twice", {file.name, members[index].name});
    }
  }
  return !has_failed();
}

Class load_supertype(const ClassFile& file, Text name, bool is_interface, bool is_trusted) {
  const Class super = find_class(name);
  if (!super) {
    return {};
  }
  if (super.is(kInterface) != is_interface || super.is(kFinal)) {
    return fail(Trap::incompatible, "% cannot % %",
                {file.name, is_interface ? "implement the class" : "extend", super});
  }
  if (!may_use_class(file.name, is_trusted, super)) {
    return fail(Trap::inaccessible, "% cannot access its supertype %", {file.name, super});
  }
  const Source* source = source_of(super);
  if (source != nullptr && source->file.version >= kFirstWithSealing &&
      source->file.attribute(source->file.attributes, "PermittedSubclasses").data() != nullptr &&
      !source->file.lists("PermittedSubclasses", file.name)) {
    return fail(Trap::incompatible, "% is not permitted by the sealed %", {file.name, super});
  }
  return super;
}

void add_interface(const ClassFile& file, u32 type, Buffer<u32>& interfaces) {
  if (std::find(interfaces.begin(), interfaces.end(), type) == interfaces.end()) {
    interfaces.push(type);
  }
  if (interfaces.size() > kMostInterfaces) {
    fail(Trap::pastLimit, "% has more than % interfaces", {file.name, kMostInterfaces});
  }
}

void add_interfaces_of(const ClassFile& file, Class type, Buffer<u32>& interfaces) {
  const classes_interface_table_t* table = type.interfaces();
  for (u32 index = 0; index < classes_interface_table_get_length(table); ++index) {
    add_interface(file, classes_interface_table_get_entries_type(table, index), interfaces);
  }
}

// Each comes after those that it extends, which is the order of their initialisation.
bool load_interfaces(const ClassFile& file, bool is_trusted, Buffer<u32>& interfaces) {
  Reader reader(file.interfaces);
  Buffer<u32> direct;
  for (u32 count = reader.half(); count > 0 && !has_failed(); --count) {
    const Class type = load_supertype(file, file.class_name(reader.half()), true, is_trusted);
    if (std::find(direct.begin(), direct.end(), type.offset) != direct.end()) {
      return fail(Trap::badFormat, "%: % is implemented twice", {file.name, type});
    }
    if (type) {
      direct.push(type.offset);
      add_interfaces_of(file, type, interfaces);
      add_interface(file, type.offset, interfaces);
    }
  }
  return !has_failed();
}

// With its state, and no members.
Class new_class(Symbol name, Class super, std::span<const u32> virtuals) {
  classes_class_t* record = classes_class_new(records(), virtuals.size());
  const u32 state = new_static(classes_class_state_SIZEOF);
  if (has_failed()) {
    return {};
  }
  const Class type = {offset_of(record)};
  const std::span<const u32> above =
      super ? list_at(classes_class_get_ancestors(super.record())) : std::span<u32>();
  if (above.size() > kMostInheritance) {
    return fail(Trap::pastLimit, "% has more than % superclasses", {name, kMostInheritance});
  }
  const u32 empty = store_list({});
  classes_class_set_name(record, name.offset);
  classes_class_set_nest(record, name.offset);
  classes_class_set_super(record, super.offset);
  classes_class_set_state(record, state);
  classes_class_set_depth(record, static_cast<u8>(above.size()));
  classes_class_set_ancestors(record, store_list(above, {&type.offset, 1}));
  classes_class_set_interfaces(record, empty);
  classes_class_set_prerequisites(record, empty);
  classes_class_set_reference_fields(record, empty);
  classes_class_set_fields(record, empty);
  classes_class_set_methods(record, empty);
  std::ranges::copy(virtuals, classes_class_at_virtuals(record, 0));
  add_root(classes_class_state_mirror(type.state()));
  return has_failed() ? Class{} : type;
}

void add_trait(Class type, u8 trait) {
  classes_class_set_traits(type.record(), classes_class_get_traits(type.record()) | trait);
}

void describe(Class type, const ClassFile& file) {
  classes_class_t* record = type.record();
  classes_class_set_access(record, file.access);
  classes_class_set_modifiers(record, file.access & kModifiers);
  const Bytes source = file.attribute(file.attributes, "SourceFile");
  if (!source.empty() && keeps_lines()) {
    classes_class_set_source_file(record, intern(file.utf8(Reader(source).half())).offset);
  }
  const Bytes host = file.attribute(file.attributes, "NestHost");
  if (!host.empty() && file.version >= kFirstWithNests) {
    classes_class_set_nest(record, intern(file.class_name(Reader(host).half())).offset);
  }
  Reader inner(file.attribute(file.attributes, "InnerClasses"));
  for (u32 count = inner.half(); count > 0; --count) {
    Reader entry(inner.take(8));
    if (file.class_name(entry.half()) == file.name) {
      entry.half();
      classes_class_set_inner_name(record, intern(file.utf8(entry.half())).offset);
      classes_class_set_modifiers(record, static_cast<u16>(entry.half() & kModifiers));
    }
  }
}

// JVMS 5.5, step 7.
void plan_initialization(Class type, std::span<const u32> interfaces) {
  Buffer<u32> before;
  if (!type.is(kInterface)) {
    if (type.super() && type.super().has(classes_class_trait_INITIALIZES)) {
      before.push(type.super().offset);
    }
    for (const u32 offset : interfaces) {
      const Class interface = {offset};
      if (interface.has(classes_class_trait_HAS_DEFAULTS) &&
          interface.has(classes_class_trait_INITIALIZES)) {
        before.push(offset);
      }
    }
  }
  if (before.size() > 0) {
    classes_class_set_prerequisites(type.record(), store_list(before));
  }
  if (before.size() > 0 || find_method(type, "<clinit>", "()V")) {
    add_trait(type, classes_class_trait_INITIALIZES);
    add_root(classes_class_state_lock(type.state()));
  } else if (machine().loader->watcher == nullptr) {
    classes_class_state_set_progress(type.state(), classes_progress_READY);
  }
}

// From the file, since the pre-loader may have left the methods out.
bool declares_defaults(const ClassFile& file) {
  Reader reader(file.methods);
  bool found = false;
  for (u32 count = (file.access & kInterface) != 0 ? reader.half() : 0; count > 0; --count) {
    found = (file.read_member(reader).access & (kAbstract | kStatic)) == 0 || found;
  }
  return found;
}

classes_method_table_t* new_methods(std::span<const SortedMember> members) {
  classes_method_table_t* table = classes_method_table_new(records(), members.size());
  for (usize index = 0; table != nullptr && index < members.size(); ++index) {
    classes_method_t* method = classes_method_table_at_items(table, index);
    classes_method_set_name(method, members[index].name.offset);
    classes_method_set_descriptor(method, members[index].descriptor.offset);
    classes_method_set_access(method,
                              members[index].access & ~(kConflicting | kNotPublic) & 0xFFFF);
  }
  return table;
}

bool keep_source(Class type, const ClassFile& file, std::span<const SortedMember> methods) {
  auto* source = allocate<Source>();
  u32* constants = allocate<u32>(file.constants.size());
  u32* attributes = allocate<u32>(methods.size());
  if (has_failed()) {
    return false;
  }
  *source = {file, attributes};
  source->file.constants = {constants, file.constants.size()};
  std::ranges::copy(file.constants, constants);
  std::ranges::transform(methods, attributes, &SortedMember::attributes);
  classes_class_state_set_source(type.state(), offset_of(source));
  return true;
}

// Apart from define_class, so that its locals are off the host's stack while supertypes load.
[[gnu::noinline]] Class build_class(const ClassFile& file, Class super, Buffer<u32>& interfaces) {
  Buffer<SortedMember> fields;
  Buffer<SortedMember> methods;
  Buffer<u32> virtuals;
  if (!read_members(file, file.fields, nullptr, fields) ||
      !read_members(file, file.methods, machine().loader->watcher, methods)) {
    return {};
  }
  classes_method_table_t* table = new_methods(methods);
  if (table == nullptr ||
      !assign_slots(file, super, {classes_method_table_at_items(table, 0), methods.size()},
                    virtuals)) {
    return {};
  }
  const Class type = new_class(intern(file.name), super, virtuals);
  if (!type) {
    return {};
  }
  classes_class_set_methods(type.record(), offset_of(table));
  for (classes_method_t& method : type.methods()) {
    classes_method_set_owner(&method, type.offset);
  }
  add_trait(type, declares_defaults(file) ? classes_class_trait_HAS_DEFAULTS : 0);
  describe(type, file);
  plan_initialization(type, interfaces);
  if (super) {
    add_interfaces_of(file, super, interfaces);
  }
  const bool is_whole = !has_failed() && place_fields(type, file, fields) &&
                        make_interface_table(type, interfaces) && keep_source(type, file, methods);
  return is_whole ? type : Class{};
}

objects_kind_t array_kind(char element) {
  switch (element) {
    case 'Z':
    case 'B':
      return objects_kind_BYTES;
    case 'C':
    case 'S':
      return objects_kind_SHORTS;
    case 'I':
    case 'F':
      return objects_kind_INTS;
    case 'J':
    case 'D':
      return objects_kind_LONGS;
    default:
      return objects_kind_REFERENCES;
  }
}

Class finish_plain(Class type, u16 access) {
  classes_class_set_access(type.record(), access | kFinal | kAbstract);
  classes_class_set_modifiers(type.record(), access | kFinal | kAbstract);
  return register_class(type) ? type : Class{};
}

}  // namespace

u32 store_list(std::span<const u32> first, std::span<const u32> second) {
  const u32 list = new_list(*machine().record_arena, first.size() + second.size());
  if (list == 0) {
    return 0;
  }
  std::ranges::copy(second, std::ranges::copy(first, list_at(list).begin()).out);
  return shared(record_at<const classes_list_t>(list));
}

Class define_class(const ClassFile& file, bool is_trusted, Class host) {
  const Class super =
      file.super.empty() ? Class{} : load_supertype(file, file.super, false, is_trusted);
  Buffer<u32> interfaces;
  if (has_failed() || !load_interfaces(file, is_trusted, interfaces)) {
    return {};
  }
  const Class type = build_class(file, super, interfaces);
  if (!type) {
    return {};
  }
  add_trait(type, is_trusted ? classes_class_trait_TRUSTED : 0);
  add_trait(type, host || file.name.starts_with("sde/internal/") ? classes_class_trait_HIDDEN : 0);
  if (host) {
    classes_class_set_nest(type.record(), nest_of(host).offset);
  }
  return register_class(type) ? type : Class{};
}

Class define_array(Symbol name, Class component) {
  const Class object = known(Known::object);
  const u32 interfaces[] = {find_class("java/lang/Cloneable").offset,
                            find_class("java/io/Serializable").offset};
  const std::span<const u32> virtuals(classes_class_at_virtuals(object.record(), 0),
                                      classes_class_get_virtual_count(object.record()));
  const Class type = has_failed() ? Class{} : new_class(name, object, virtuals);
  if (!type || !make_interface_table(type, interfaces)) {
    return {};
  }
  classes_class_set_component(type.record(), component.offset);
  classes_class_set_kind(type.record(), array_kind(name.text()[1]));
  return finish_plain(
      type, classes_class_get_modifiers(component.record()) & (kPublic | kPrivate | kProtected));
}

Class define_primitive(Text name) {
  const Class type = new_class(intern(name), {}, {});
  if (!type) {
    return {};
  }
  add_trait(type, classes_class_trait_PRIMITIVE);
  return finish_plain(type, kPublic);
}

}  // namespace vm
