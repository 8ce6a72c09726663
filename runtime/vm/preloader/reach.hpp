// Follows the loader's work from the roots, and so finds what an image needs.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "loader/loader.hpp"
#include "loader/state.hpp"

namespace vm {

using Texts = std::set<std::string, std::less<>>;

// A call may find a method in any class, but a constructor only in the one that it names.
inline std::string selector_of(Text owner, Text name, Text descriptor) {
  return std::string(name == "<init>" ? owner : "").append(name).append(descriptor);
}

inline std::string selector_of(Method method) {
  return selector_of(method.owner().name().text(), method.name().text(),
                     method.descriptor().text());
}

class Reach final : public Watcher {
 public:
  // Without `wanted`, every method is.
  Reach(const Texts* wanted, bool wants_lines) : wanted_(wanted), wants_lines_(wants_lines) {}

  Texts used;
  std::set<u32> left_out;
  Texts warnings;

  bool wants_method(const ClassFile& file, const Member& method) override {
    const bool is_wanted =
        wanted_ == nullptr || method.name == "<clinit>" ||
        wanted_->contains(selector_of(file.name, method.name, method.descriptor));
    if (!is_wanted && (file.access & (kFinal | kInterface)) == 0 &&
        (method.access & (kStatic | kPrivate)) == 0 && method.name != "<init>") {
      left_out.insert(hash_method(file.name, method.name, method.descriptor));
    }
    return is_wanted;
  }

  bool wants_lines() override { return wants_lines_; }

  u32 share(u32 record) override {
    char*& end = machine().record_arena->low;
    char* start = record_at<char>(record);
    const auto [found, is_new] = shared_.emplace(Text(start, end), record);
    end = is_new ? end : start;
    return found->second;
  }

  void saw_call(Method method, bool is_dispatched) override {
    used.insert(selector_of(method));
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

  // Before anything is kept.
  bool omit(Class type, Text name) {
    bool found = name.empty();
    for (const classes_method_t& record : type.methods()) {
      const Method method = {offset_of(&record)};
      if (name.empty() || method.name().text() == name) {
        found = true;
        reached_.insert(method.offset);
      }
      // The later passes must find the name too.
      if (method.name().text() == name) {
        used.insert(selector_of(method));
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

  const Texts* wanted_;
  bool wants_lines_;
  std::map<Text, u32> shared_;
  std::set<u32> reached_;
  std::set<u32> instantiated_;
  std::set<u32> initialized_;
  std::set<u64> dispatched_;
  // The methods of instantiated classes that no call has yet been dispatched to.
  std::map<u64, std::vector<u32>> servers_;
  std::vector<Method> pending_;
};

}  // namespace vm
