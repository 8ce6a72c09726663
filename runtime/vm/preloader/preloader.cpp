// Several passes do the same work. The first finds which names and descriptors any reachable call
// uses. The others give no record to a method that has none of them: no call can then find another
// method in its place. They start with every symbol outside the image, and let in those that the
// last pass named.
#include "preloader/preloader.hpp"

#include <utility>

#include "api/lifetime.hpp"
#include "api/session.hpp"
#include "core/image.hpp"
#include "loader/define.hpp"
#include "preloader/reach.hpp"

namespace vm {
namespace {

// The classes that the C interface makes arrays of.
constexpr Text kHostArrays[] = {
    "[Z", "[B", "[S", "[I", "[J", "[F", "[D", "[Ljava/lang/String;", "[Ljava/lang/Object;"};

// Keeps or omits what a class's name, or CLASS.METHOD, stands for.
bool apply(Reach& reach, bool (Reach::*action)(Class, Text), Text name) {
  if (const Class type = find_host_class(name)) {
    return (reach.*action)(type, "");
  }
  const usize dot = name.rfind('.');
  if (dot == Text::npos || machine().error.trap != Trap::noClass) {
    return false;
  }
  clear_error();
  const Class type = find_host_class(prefix(name, dot));
  if (type && (reach.*action)(type, after(name, dot + 1))) {
    return true;
  }
  if (machine().error.trap == Trap::noClass) {
    clear_error();
  }
  return fail(Trap::misuse, "there is no class or method %", {name});
}

bool keep_roots(Reach& reach, const PreloadRequest& request) {
  for (const Known made : {Known::string, Known::mirror, Known::chars}) {
    reach.saw_instance(known(made));
  }
  for (const Text name : kHostArrays) {
    find_class(name);
  }
  reach.keep(trap_method(Trap::runCall).owner(), "");
  if (!request.main_class.empty()) {
    const Class main = find_host_class(request.main_class);
    image_header_set_main_class(image_header(), main.offset);
    if (!main || !apply(reach, &Reach::keep, "sde/internal/Launcher")) {
      return false;
    }
    // It may inherit its main method.
    for (Class type = main; type.super(); type = type.super()) {
      reach.keep(type, type == main ? "" : "main");
    }
  }
  return std::ranges::all_of(request.kept,
                             [&](Text name) { return apply(reach, &Reach::keep, name); });
}

bool omit_methods(Reach& reach, const PreloadRequest& request) {
  for (const Text name : request.omitted) {
    if (!apply(reach, &Reach::omit, name)) {
      return false;
    }
  }
  return true;
}

// Code holds offsets, so a field's record serves only the classes that the device loads. None of
// them can be in a package of the library.
void store_fields(Class type) {
  std::vector<classes_field_t> fields;
  std::ranges::copy_if(type.fields(), std::back_inserter(fields), [type](const auto& field) {
    return !type.has(classes_class_trait_TRUSTED) ||
           (classes_field_get_access(&field) & (kPublic | kProtected)) != 0;
  });
  if (classes_field_table_t* table = classes_field_table_new(records(), fields.size())) {
    std::ranges::copy(fields, classes_field_table_at_items(table, 0));
    classes_class_set_fields(type.record(), shared(table));
  }
}

// Symbols to keep out of the image. They lie beyond it, from an offset that only a whole word can
// hold. It does not depend on the size of the memory, since a word may equal it by chance.
struct Outside {
  Texts texts;
  usize offset = SIZE_MAX;
};

void intern_outside_image(const Outside& outside, Arena& records) {
  const auto room = static_cast<usize>(records.high - records.low);
  Arena beyond = {records.low + std::min(outside.offset, room), records.high};
  records.high = beyond.low;
  machine().record_arena = &beyond;
  for (const std::string& text : outside.texts) {
    intern(text);
  }
  machine().record_arena = &records;
}

Texts all_symbols() {
  Texts texts;
  for (const u32 symbol : list_at(machine().symbols.growing)) {
    if (symbol != 0) {
      texts.emplace(Symbol{symbol}.text());
    }
  }
  return texts;
}

// Takes those from the table again. Gives the ones that no record names.
Texts forget_outside_image(const Arena& records) {
  Table& table = machine().symbols;
  const auto* first = reinterpret_cast<const u32*>(image_header());
  const std::set<u32> words(first, first + offset_of(records.low) / sizeof(u32));
  Texts unnamed;
  for (u32& symbol : list_at(table.growing)) {
    if (symbol >= offset_of(records.high)) {
      if (!words.contains(symbol)) {
        unnamed.emplace(Symbol{symbol}.text());
      }
      symbol = 0;
      --table.count;
    }
  }
  return unnamed;
}

std::string write_image(const Reach& reach, const Arena& records, const Arena& statics) {
  const Machine& vm = machine();
  image_header_t* header = image_header();
  image_header_set_symbols(header, freeze_symbols());
  image_header_set_classes(header, store_list(list_at(vm.class_table.growing)));
  const std::vector<u32> left_out(reach.left_out.begin(), reach.left_out.end());
  image_header_set_left_out(header, store_list(left_out));
  image_header_set_class_count(header, vm.class_count);
  image_header_set_static_bytes(header, static_cast<u32>(statics.low - vm.statics));
  image_header_set_newest_root(header, vm.newest_root);
  seal_image({reinterpret_cast<u8*>(header), reinterpret_cast<u8*>(records.low)});
  return {reinterpret_cast<char*>(header), records.low};
}

struct Pass {
  Preloaded result;
  Texts symbols;
  // Of those that were kept outside the image. The image is sound only if they are all here.
  Texts unnamed;
};

Pass run_pass(std::span<char> memory, const PreloadRequest& request, Reach& reach,
              const Outside& outside) {
  sdevm* handle = nullptr;
  if (const char* fault = lay_out_machine(memory.data(), memory.size(), request.config, &handle)) {
    return {{.error = fault}};
  }
  const Session session(handle);
  Machine& vm = machine();
  const auto quarter = static_cast<usize>(vm.memory.high - vm.memory.low) / 64 * 16;
  Arena records = {vm.memory.low, vm.memory.low + quarter};
  Arena statics = {records.high, records.high + quarter};
  vm.memory.low = statics.high;
  vm.record_arena = &records;
  vm.static_arena = &statics;
  Pass pass;
  if (start_records()) {
    vm.loader->watcher = &reach;
    intern_outside_image(outside, records);
    if (start_loader() && omit_methods(reach, request) && keep_roots(reach, request) &&
        reach.translate_all()) {
      for (const u32 type : std::span(vm.classes, vm.class_count)) {
        store_fields({type});
      }
      pass.symbols = all_symbols();
      pass.unnamed = forget_outside_image(records);
      pass.result.image = write_image(reach, records, statics);
    }
  }
  pass.result.error = has_failed() ? vm.error.text : "";
  pass.result.warnings.assign(reach.warnings.begin(), reach.warnings.end());
  return pass;
}

}  // namespace

Preloaded preload(std::span<char> memory, const PreloadRequest& request) {
  Reach first(nullptr, !request.is_stripped);
  Pass pass = run_pass(memory, request, first, {});
  Outside outside = {std::move(pass.symbols), pass.result.image.size() + UINT16_MAX};
  while (pass.result.error.empty()) {
    Reach reach(&first.used, !request.is_stripped);
    pass = run_pass(memory, request, reach, outside);
    if (std::exchange(outside.texts, pass.unnamed) == pass.unnamed) {
      break;
    }
  }
  return pass.result;
}

bool is_image(const std::string& bytes) {
  const image_header_t* header = image_header_view(bytes.data(), bytes.size());
  return header != nullptr && image_header_get_magic(header) == image_MAGIC;
}

}  // namespace vm
