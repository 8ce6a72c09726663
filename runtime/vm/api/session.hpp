// What the functions of the C interface share.
#pragma once

#include "core/errors.hpp"
#include "core/handles.hpp"

namespace vm {

// Makes a machine the current one for the length of a call, which may come from another's native.
class Session {
 public:
  explicit Session(sdevm* handle) : outer_(platform_current()) {
    platform_set_current(reinterpret_cast<Machine*>(handle));
    clear_error();
  }

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // The error's text stays for sdevm_error. A native method throws it if it was for want of room.
  ~Session() {
    Machine& vm = machine();
    if (vm.error.trap == Trap::outOfMemory || vm.error.trap == Trap::outOfRecords) {
      vm.foreign.thrown = {vm.error.trap, 0};
    }
    clear_error();
    platform_set_current(outer_);
  }

 private:
  machine_state_t* outer_;
};

// By the host's spelling of its name.
Class find_host_class(Text name);

// These collect at once if they must. They give null, and the error, if there is no room.
Ref new_array(Class type, usize length);
Ref new_string(Text utf8);

}  // namespace vm
