// The class loader, as loader.idl describes it. A machine that binds none of these has no loader.
#pragma once

#include "core/records.hpp"

namespace vm {

bool start_loader();
Class load_class(Symbol name);
bool add_class(const u8* bytes, usize size);
bool verify_class(Class type);
bool translate_method(Method method);

}  // namespace vm
