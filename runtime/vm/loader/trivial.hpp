// Methods so short that a call of one is translated as what it does. No trace could show their
// frames.
#pragma once

#include "core/records.hpp"

namespace vm {

// A constructor without parameters that calls only such constructors.
bool does_nothing(Method method);

// The field of its receiver that an instance method does nothing but return, or none.
Field returned_field(Method method);

}  // namespace vm
