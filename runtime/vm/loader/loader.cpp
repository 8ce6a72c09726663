// Finds the class file for a name.
#include "loader/loader.hpp"
#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "core/memory.hpp"
#include "loader/names.hpp"
#include "loader/state.hpp"

namespace vm {
namespace {

// Their classes can reach what the library keeps to its packages.
bool is_reserved(Text name) {
  return name.starts_with("java/") || name.starts_with("javax/realtime/") ||
         name.starts_with("sde/internal/");
}

const AddedClass* find_added(Symbol name) {
  const AddedClass* added = machine().loader->added;
  while (added != nullptr && added->name != name) {
    added = added->next;
  }
  return added;
}

Bytes find_user_class(Symbol name) {
  if (const AddedClass* added = find_added(name)) {
    return added->bytes;
  }
  const sdevm_config& config = machine().config;
  const Text text = name.text();
  usize size = 0;
  const void* bytes = config.find_class != nullptr && !is_reserved(text)
                          ? config.find_class(config.context, text.data(), text.size(), &size)
                          : nullptr;
  return {static_cast<const u8*>(bytes), bytes != nullptr ? size : 0};
}

Class load_array(Symbol name) {
  const Text element = after(name.text(), 1);
  // From the innermost out, so that the host's stack does not grow with the dimensions.
  Text inner = after(element, element.find_first_not_of('['));
  Class type = is_reference(inner) ? find_class(class_name_of(inner)) : primitive_class(inner[0]);
  while (type && inner.size() < name.text().size()) {
    inner = {inner.data() - 1, inner.size() + 1};
    const Symbol symbol = intern(inner);
    const Class loaded = symbol ? find_loaded(symbol) : Class{};
    type = loaded || !symbol ? loaded : define_array(symbol, type);
  }
  return type;
}

Class load_file(Symbol name) {
  const Text text = name.text();
  usize size = 0;
  const u8* library_bytes = platform_library_class(text.data(), text.size(), &size);
  const Bytes bytes = library_bytes != nullptr ? Bytes(library_bytes, size) : find_user_class(name);
  if (bytes.data() == nullptr) {
    return fail(Trap::noClass, "%", {name});
  }
  if (bytes.empty()) {
    return fail(Trap::badFormat, "%: %", {name, reinterpret_cast<const char*>(bytes.data())});
  }
  const ScratchScope scope;
  auto* file = scratch<ClassFile>(1);
  if (file == nullptr || !parse(bytes, text, *file)) {
    return {};
  }
  if (file->name != text) {
    return fail(Trap::wrongName, "% (wrong name: %)", {name, file->name});
  }
  return define_class(*file, library_bytes != nullptr);
}

bool find_traps() {
  constexpr const char* kNames[] = {
#define VM_TRAP_TEXT(name, error) #name,
      VM_TRAPS(VM_TRAP_TEXT)
#undef VM_TRAP_TEXT
  };
  static_assert(std::size(kNames) <= image_TRAP_COUNT);
  const Class traps = find_class("sde/internal/Traps");
  if (!traps) {
    return false;
  }
  for (const classes_method_t& record : traps.methods()) {
    const Method method = {offset_of(&record)};
    const auto* found = std::find(std::begin(kNames), std::end(kNames), method.name().text());
    if (found != std::end(kNames)) {
      image_header_set_traps(image_header(), static_cast<usize>(found - kNames), method.offset);
    }
  }
  return true;
}

bool load_known_classes() {
  constexpr Text kPrimitiveNames[] = {"boolean", "byte",  "char",   "short", "int",
                                      "long",    "float", "double", "void"};
  constexpr Text kNames[] = {"java/lang/Object", "java/lang/String", "java/lang/Class",
                             "java/lang/Throwable", "[C"};
  usize index = std::size(kNames);
  for (const Text name : kPrimitiveNames) {
    image_header_set_known(image_header(), index++, define_primitive(name).offset);
  }
  index = 0;
  for (const Text name : kNames) {
    if (!has_failed()) {
      image_header_set_known(image_header(), index++, find_class(name).offset);
    }
  }
  return !has_failed() && find_traps();
}

}  // namespace

Class load_class(Symbol name) {
  if (!is_class_or_array_name(name.text())) {
    return fail(Trap::noClass, "%", {name});
  }
  if (name.text().starts_with('[')) {
    return load_array(name);
  }
  LoaderState& loader = *machine().loader;
  const Loading loading = {name, loader.loading != nullptr ? loader.loading->depth + 1 : 0,
                           loader.loading};
  for (const Loading* outer = loading.outer; outer != nullptr; outer = outer->outer) {
    if (outer->name == name) {
      return fail(Trap::circularity, "%", {name});
    }
  }
  if (loading.depth > kMostInheritance) {
    return fail(Trap::pastLimit, "% is more than % supertypes away", {name, kMostInheritance});
  }
  loader.loading = &loading;
  const Class type = load_file(name);
  loader.loading = loading.outer;
  return type;
}

bool start_records() {
  Machine& vm = machine();
  if (vm.config.image != nullptr) {
    vm.loader = allocate<LoaderState>();
    return vm.loader != nullptr;
  }
  image_header_t* header = image_header_new(records());
  // No static has the offset 0.
  vm.statics = static_cast<char*>(allocate(*vm.static_arena, 1, objects_int_cell_ALIGNOF));
  vm.loader = allocate<LoaderState>();
  if (has_failed()) {
    return false;
  }
  vm.records = reinterpret_cast<usize>(header);
  image_header_set_magic(header, image_MAGIC);
  return true;
}

bool start_loader() {
  return (machine().loader != nullptr || start_records()) &&
         (machine().config.image != nullptr || load_known_classes());
}

bool add_class(const u8* bytes, usize size) {
  const ScratchScope scope;
  ClassFile file;
  const Symbol name = parse({bytes, size}, "the added class", file) ? intern(file.name) : Symbol{};
  if (!name) {
    return false;
  }
  if (is_reserved(file.name) || find_loaded(name) || find_added(name) != nullptr) {
    return fail(Trap::pastLimit, "% is already there, or its package is the library's", {name});
  }
  auto* added = allocate<AddedClass>();
  u8* copy = added != nullptr ? allocate<u8>(size) : nullptr;
  if (copy == nullptr) {
    return false;
  }
  std::copy_n(bytes, size, copy);
  *added = {name, {copy, size}, machine().loader->added};
  machine().loader->added = added;
  return true;
}

}  // namespace vm
