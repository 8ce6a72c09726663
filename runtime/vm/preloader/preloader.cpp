// The first pass finds which names and descriptors any reachable call uses. The second does the
// same work, but gives no record to a method that has none of them: no call can then find
// another method in its place.
#include "preloader/preloader.hpp"

#include <map>
#include <set>

#include "api/lifetime.hpp"
#include "api/session.hpp"
#include "core/image.hpp"
#include "loader/define.hpp"
#include "loader/loader.hpp"
#include "loader/state.hpp"

namespace vm {
namespace {

using Selectors = std::set<std::string, std::less<>>;

// The classes that the C interface makes arrays of.
constexpr Text kHostArrays[] = {
    "[Z", "[B", "[S", "[I", "[J", "[F", "[D", "[Ljava/lang/String;", "[Ljava/lang/Object;"};

std::string selector_of(Text name, Text descriptor) {
  return std::string(name).append(descriptor);
}

class Reach final : public Watcher {
 public:
  // Without `wanted`, every method is.
  explicit Reach(const Selectors* wanted) : wanted_(wanted) {}

  Selectors used;
  std::set<u32> left_out;
  std::set<std::string> warnings;

  bool wants_method(const ClassFile& file, const Member& method) override {
    const bool is_wanted = wanted_ == nullptr || method.name == "<clinit>" ||
                           wanted_->contains(selector_of(method.name, method.descriptor));
    if (!is_wanted && (file.access & (kFinal | kInterface)) == 0 &&
        (method.access & (kStatic | kPrivate)) == 0 && method.name != "<init>") {
      left_out.insert(hash_method(file.name, method.name, method.descriptor));
    }
    return is_wanted;
  }

  void saw_call(Method method, bool is_dispatched) override {
    used.insert(selector_of(method.name().text(), method.descriptor().text()));
    if (!is_dispatched) {
      reach(method);
    } else if (dispatched_.insert(key_of(method)).second) {
      for (const u32 server : servers_[key_of(method)]) {
        reach({server});
      }
    }
  }

  void saw_failure(Text error) override { warnings.emplace(error); }

  void saw_instance(Class type) override {
    if (!instantiated_.insert(type.offset).second) {
      return;
    }
    saw_initialization(type);
    add_servers({classes_class_at_virtuals(type.record(), 0),
                 classes_class_get_virtual_count(type.record())});
    const classes_interface_table_t* table = type.interfaces();
    for (u32 index = 0; index < classes_interface_table_get_length(table); ++index) {
      if (const u32 list = classes_interface_table_get_entries_methods(table, index); list != 0) {
        add_servers(list_at(list));
      } else {
        add_defaults({classes_interface_table_get_entries_type(table, index)});
      }
    }
  }

  void saw_initialization(Class type) override {
    if (!initialized_.insert(type.offset).second) {
      return;
    }
    for (const u32 before : list_at(classes_class_get_prerequisites(type.record()))) {
      saw_initialization({before});
    }
    for (const classes_method_t& record : type.methods()) {
      const Method method = {offset_of(&record)};
      // Class.getEnumConstants calls `values` by its name.
      if (method.name().text() == "<clinit>" ||
          (type.is(kEnum) && method.name().text() == "values")) {
        saw_call(method, false);
      }
    }
  }

  // For the host to call, or a class that is loaded later. False if there is no such method.
  bool keep(Class type, Text name) {
    bool found = name.empty();
    saw_initialization(type);
    for (const classes_method_t& record : type.methods()) {
      const Method method = {offset_of(&record)};
      if (name.empty() || method.name().text() == name) {
        found = true;
        saw_call(method, false);
        if (method.name().text() == "<init>") {
          saw_instance(type);
        } else if (!method.is(kStatic | kPrivate)) {
          saw_call(method, true);
        }
      }
    }
    return found;
  }

  bool translate_all() {
    while (!pending_.empty() && !has_failed()) {
      const Method method = pending_.back();
      pending_.pop_back();
      translate_method(method);
    }
    return !has_failed();
  }

 private:
  static u64 key_of(Method method) {
    return member_key(method.name().offset, method.descriptor().offset);
  }

  void reach(Method method) {
    if (!method.is(kAbstract) && reached_.insert(method.offset).second) {
      pending_.push_back(method);
    }
  }

  void add_servers(std::span<const u32> methods) {
    for (const u32 method : methods) {
      if (dispatched_.contains(key_of({method}))) {
        reach({method});
      } else {
        servers_[key_of({method})].push_back(method);
      }
    }
  }

  // An abstract class is kept for a subclass that comes later, which inherits these.
  void add_defaults(Class interface) {
    for (const classes_method_t& record : interface.methods()) {
      const u32 method = offset_of(&record);
      add_servers({&method, 1});
    }
  }

  const Selectors* wanted_;
  std::set<u32> reached_;
  std::set<u32> instantiated_;
  std::set<u32> initialized_;
  std::set<u64> dispatched_;
  // The methods of instantiated classes that no call has yet been dispatched to.
  std::map<u64, std::vector<u32>> servers_;
  std::vector<Method> pending_;
};

bool keep_named(Reach& reach, Text name) {
  if (const Class type = find_host_class(name)) {
    return reach.keep(type, "");
  }
  const usize dot = name.rfind('.');
  if (dot == Text::npos || machine().error.trap != Trap::noClass) {
    return false;
  }
  clear_error();
  const Class type = find_host_class(prefix(name, dot));
  if (type && reach.keep(type, after(name, dot + 1))) {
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
    if (!main || !keep_named(reach, "sde/internal/Launcher")) {
      return false;
    }
    // It may inherit its main method.
    for (Class type = main; type.super(); type = type.super()) {
      reach.keep(type, type == main ? "" : "main");
    }
  }
  return std::ranges::all_of(request.kept, [&](Text name) { return keep_named(reach, name); });
}

std::string write_image(const Reach& reach, const Arena& records, const Arena& statics) {
  const Machine& vm = machine();
  image_header_t* header = image_header();
  image_header_set_symbols(header, store_list(list_at(vm.symbols.growing)));
  image_header_set_classes(header, store_list(list_at(vm.class_table.growing)));
  const std::vector<u32> left_out(reach.left_out.begin(), reach.left_out.end());
  image_header_set_left_out(header, store_list(left_out));
  image_header_set_class_count(header, vm.class_count);
  image_header_set_static_bytes(header, static_cast<u32>(statics.low - vm.statics));
  image_header_set_newest_root(header, vm.newest_root);
  seal_image({reinterpret_cast<u8*>(header), reinterpret_cast<u8*>(records.low)});
  return {reinterpret_cast<char*>(header), records.low};
}

void run_pass(std::span<char> memory, const PreloadRequest& request, Reach& reach,
              Preloaded& result) {
  sdevm* handle = nullptr;
  if (const char* fault = lay_out_machine(memory.data(), memory.size(), request.config, &handle)) {
    result.error = fault;
    return;
  }
  const Session session(handle);
  Machine& vm = machine();
  const auto quarter = static_cast<usize>(vm.memory.high - vm.memory.low) / 64 * 16;
  Arena records = {vm.memory.low, vm.memory.low + quarter};
  Arena statics = {records.high, records.high + quarter};
  vm.memory.low = statics.high;
  vm.record_arena = &records;
  vm.static_arena = &statics;
  if (start_records()) {
    vm.loader->watcher = &reach;
    if (start_loader() && keep_roots(reach, request) && reach.translate_all()) {
      result.image = write_image(reach, records, statics);
    }
  }
  result.error = has_failed() ? vm.error.text : "";
}

}  // namespace

Preloaded preload(std::span<char> memory, const PreloadRequest& request) {
  Preloaded result;
  Reach first(nullptr);
  run_pass(memory, request, first, result);
  if (result.error.empty()) {
    Reach second(&first.used);
    run_pass(memory, request, second, result);
    result.warnings.assign(second.warnings.begin(), second.warnings.end());
  }
  return result;
}

}  // namespace vm
