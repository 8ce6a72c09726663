// The references that the host holds.
#pragma once

#include "core/objects.hpp"

namespace vm {

inline Handle* handle_of(sdevm_ref ref) {
  return reinterpret_cast<Handle*>(ref);
}

inline sdevm_ref host_ref(Handle* handle) {
  return reinterpret_cast<sdevm_ref>(handle);
}

inline Ref referent(const Handle* handle) {
  return handle != nullptr ? threads_handle_get_object(handle) : Ref{};
}

// At the head of a chain, if one is given. NULL, and the error, if there is no room.
Handle* new_handle(Ref reference, Handle** chain = nullptr);
void free_handle(Handle* handle);
void free_chain(Handle** chain);

// It ends with the host's native method, if one is running. NULL for null.
sdevm_ref local_ref(Ref reference);

}  // namespace vm
