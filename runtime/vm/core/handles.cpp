#include "core/handles.hpp"

#include "core/memory.hpp"

namespace vm {

Handle* new_handle(Ref reference, Handle** chain) {
  Machine& vm = machine();
  Handle* handle = vm.spare_handles;
  if (handle != nullptr) {
    vm.spare_handles = threads_handle_get_next(handle);
  } else {
    handle = threads_handle_new(allocator_for(vm.memory));
    if (handle == nullptr || !add_root(threads_handle_object(handle))) {
      return nullptr;
    }
  }
  threads_handle_set_object(handle, reference);
  if (chain != nullptr) {
    threads_handle_set_next(handle, *chain);
    *chain = handle;
  }
  return handle;
}

void free_handle(Handle* handle) {
  threads_handle_set_object(handle, Ref{});
  threads_handle_set_next(handle, machine().spare_handles);
  machine().spare_handles = handle;
}

void free_chain(Handle** chain) {
  while (Handle* handle = *chain) {
    *chain = threads_handle_get_next(handle);
    free_handle(handle);
  }
}

sdevm_ref local_ref(Ref reference) {
  ForeignCall& call = machine().foreign;
  return is_null(reference)
             ? nullptr
             : host_ref(new_handle(reference, call.is_running ? &call.handles : nullptr));
}

}  // namespace vm
