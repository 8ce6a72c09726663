#include "loader/types.hpp"

#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "core/memory.hpp"

namespace vm {
namespace {

bool is_assignable(Text from, Text to) {
  while (from.starts_with('[') && to.starts_with('[')) {
    from = after(from, 1);
    to = after(to, 1);
    if (!is_reference(from) || !is_reference(to)) {
      return from == to;
    }
    from = class_name_of(from);
    to = class_name_of(to);
  }
  if (from == to || to == "java/lang/Object") {
    return true;
  }
  if (from.starts_with('[') || to.starts_with('[')) {
    return to == "java/lang/Cloneable" ? from.starts_with('[')
                                       : to == "java/io/Serializable" && from.starts_with('[');
  }
  const Class target = find_class(to);
  // A call through an interface checks its receiver as it runs.
  if (!target || target.is(kInterface)) {
    return static_cast<bool>(target);
  }
  const Class source = find_class(from);
  return source && is_subtype(source, target);
}

}  // namespace

Type named_type(Text name) {
  return named_type(intern(name));
}

Type primitive_type(char letter) {
  switch (letter) {
    case 'J':
      return Type::wide_integer;
    case 'F':
      return Type::single;
    case 'D':
      return Type::wide_real;
    default:
      return Type::integer;
  }
}

Type described_type(Text descriptor) {
  return is_reference(descriptor) ? named_type(class_name_of(descriptor))
                                  : primitive_type(descriptor[0]);
}

Symbol array_name(Text element) {
  const ScratchScope scope;
  Buffer<char> name;
  const bool is_array = element.starts_with('[');
  name.append(Text(is_array ? "[" : "[L"));
  name.append(element);
  name.append(Text(is_array ? "" : ";"));
  return has_failed() ? Symbol{} : intern({name.begin(), name.size()});
}

bool is_assignable(Type from, Type to) {
  if (from == to || to == Type::top) {
    return true;
  }
  return is_named(to) &&
         (from == Type::null || (is_named(from) && is_assignable(name_of(from), name_of(to))));
}

Text describe(Type type) {
  constexpr const char* kNames[] = {"int",
                                    "float",
                                    "long",
                                    "double",
                                    "half of a long or double",
                                    "null",
                                    "an uninitialised this"};
  if (is_named(type)) {
    return name_of(type);
  }
  if (type == Type::top || is_unready_new(type)) {
    return type == Type::top ? "no value" : "an uninitialised object";
  }
  return kNames[static_cast<u32>(type) / 4];
}

}  // namespace vm
