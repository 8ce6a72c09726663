// invokedynamic, for the bootstrap methods that javac uses. Each call site becomes a call of a
// static method, in a class that is written for it.
#pragma once

#include "loader/class_writer.hpp"

namespace vm {

inline constexpr Text kObject = "Ljava/lang/Object;";

Method link_call_site(Class host, u32 constant);

struct CallSite {
  Class host;
  const ClassFile& file;
  MemberName named;
  // The indices of the bootstrap method's constant arguments.
  Reader arguments;

  // Each takes the next argument. What is of another kind gives nothing, and the error.
  u32 take(Tag wanted);
  Text take_string();
  Text take_method_type();
  Text take_class();
  u32 take_int();
  MemberName take_handle(u32& kind);

  bool require(bool holds) const;
};

struct Box {
  char letter;
  Text owner;
  Text unboxer;
};

// NULL if the descriptor is not that of a primitive, or of its box.
const Box* box_for(Text primitive);
const Box* box_named(Text descriptor);

Method link_lambda(CallSite& site, bool has_flags);
Method link_concatenation(CallSite& site, bool has_recipe);
Method link_record_method(CallSite& site);

}  // namespace vm
