// From the names in a class file to records, with Java's checks of access (JVMS 5.4.3, 5.4.4).
// Each gives none if it fails.
#pragma once

#include "loader/state.hpp"

namespace vm {

bool in_one_package(Text left, Text right);
bool may_use_class(Text user, bool is_trusted, Class type);

// The name of the class whose private members it shares.
Symbol nest_of(Class type);

// With no checks, and no error.
Field look_up_field(Class type, Symbol name, Symbol descriptor);
Method look_up_in_classes(Class type, Symbol name, Symbol descriptor);
// The most specific among a class's interfaces: a default method if there is just one.
Method select_default(Class type, Symbol name, Symbol descriptor);

Class resolve_class(Class user, Text name);
Field resolve_field(Class user, const MemberName& named);
Method resolve_method(Class user, const MemberName& named);

// What invokespecial calls.
Method select_special(Class user, Class named, Method resolved);

}  // namespace vm
