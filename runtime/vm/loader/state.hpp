// What the loader keeps in RAM. None of it goes into an image.
#pragma once

#include "core/records.hpp"
#include "loader/class_file.hpp"

namespace vm {

// What is kept of a class's file, so that each method can be translated when it is first called.
struct Source {
  ClassFile file;
  // The offset in the file of each method's attributes, in the order of the class's methods.
  u32* methods;
  // Likewise of each bootstrap method, once one is needed.
  u32* bootstraps;
  // The classes made for its call sites so far, and the bytes of their texts.
  u32 site_count;
  u64 site_bytes;
  bool is_verified;
};

struct AddedClass {
  Symbol name;
  Bytes bytes;
  AddedClass* next;
};

// A class whose supertypes are being loaded.
struct Loading {
  Symbol name;
  u32 depth;
  const Loading* outer;
};

// How the pre-loader follows and narrows the loader's work.
class Watcher {
 public:
  virtual bool wants_method(const ClassFile& file, const Member& method) = 0;
  // Whether stack traces are to have files and lines.
  virtual bool wants_lines() = 0;
  // Takes the newest record, which will not change. Gives it, or an equal one in its place.
  virtual u32 share(u32 record) = 0;
  // A call names the method. It may be dispatched to an override.
  virtual void saw_call(Method method, bool is_dispatched) = 0;
  // Some instruction will throw this.
  virtual void saw_failure(Text error) = 0;
  virtual void saw_instance(Class type) = 0;
  virtual void saw_initialization(Class type) = 0;

 protected:
  ~Watcher() = default;
};

struct LoaderState {
  AddedClass* added;
  const Loading* loading;
  Watcher* watcher;
};

inline bool keeps_lines() {
  return machine().loader->watcher == nullptr || machine().loader->watcher->wants_lines();
}

// The offset of the newest record, now finished, or of an equal one; 0 for NULL.
inline u32 shared(const void* record) {
  Watcher* watcher = machine().loader->watcher;
  if (record == nullptr) {
    return 0;
  }
  return watcher != nullptr ? watcher->share(offset_of(record)) : offset_of(record);
}

// NULL for a class of the image, an array or a primitive.
inline Source* source_of(Class type) {
  const u32 offset = classes_class_state_get_source(type.state());
  return offset != 0 ? record_at<Source>(offset) : nullptr;
}

inline Bytes attributes_of(Method method) {
  const Source* source = source_of(method.owner());
  const auto index = static_cast<usize>(method.record() - method.owner().methods().data());
  return source->file.bytes.subspan(source->methods[index]);
}

// The records, without any class yet. `loader_start` does this unless it has been done.
bool start_records();

// Loads the supertypes of a parsed file, and makes its class. `host` is that of a call site's.
Class define_class(const ClassFile& file, bool is_trusted, Class host = {});

Class define_array(Symbol name, Class component);
Class define_primitive(Text name);

}  // namespace vm
