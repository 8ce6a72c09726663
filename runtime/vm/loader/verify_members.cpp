// The verifier's rules for fields and calls.
#include "core/descriptors.hpp"
#include "loader/resolve.hpp"
#include "loader/verifier.hpp"

namespace vm {
namespace {

constexpr u32 kMostArgumentSlots = 255;

Class superclass_named(Class type, Text name) {
  Class above = type.super();
  while (above && above.name().text() != name) {
    above = above.super();
  }
  return above;
}

bool is_direct_interface(const ClassFile& file, Text name) {
  Reader reader(file.interfaces);
  bool found = false;
  for (u32 count = reader.half(); count > 0 && !found; --count) {
    found = file.class_name(reader.half()) == name;
  }
  return found;
}

bool fits_call(Action action, Tag tag, u32 version) {
  switch (action) {
    case Action::invoke_virtual:
      return tag == Tag::method;
    case Action::invoke_interface:
      return tag == Tag::interface_method;
    case Action::invoke_dynamic:
      return tag == Tag::call_site;
    default:
      return tag == Tag::method || (tag == Tag::interface_method && version >= kFirstWithDefaults);
  }
}

}  // namespace

// JVMS 4.10.1.8.
void Verifier::check_protected(const MemberName& named, Type receiver) {
  const Class super =
      receiver != own_type() ? superclass_named(method_.owner(), named.owner) : Class{};
  if (!super || has_failed()) {
    return;
  }
  const Symbol name = find_symbol(named.name);
  const Symbol descriptor = find_symbol(named.descriptor);
  Class owner;
  if (named.tag == Tag::field) {
    const Field field = look_up_field(super, name, descriptor);
    owner = field && field.is(kProtected) ? field.owner() : owner;
  } else {
    const Method method = look_up_in_classes(super, name, descriptor);
    owner = method && method.is(kProtected) ? method.owner() : owner;
  }
  const bool clones_array =
      named.name == "clone" && is_named(receiver) && name_of(receiver)[0] == '[';
  if (owner && !clones_array && !in_one_package(owner.name().text(), file_.name)) {
    require(is_assignable(receiver, own_type()),
            "a protected member is used on another class's object");
  }
}

void Verifier::check_field(const Bytecode& bytecode) {
  const MemberName named = file_.member(bytecode.operand);
  require(named.tag == Tag::field && !named.owner.starts_with('['), "the constant is not a field");
  if (has_failed()) {
    return;
  }
  const Type type = described_type(named.descriptor);
  const bool is_put = bytecode.action == Action::put_static || bytecode.action == Action::put_field;
  if (is_put) {
    pop(type);
  }
  if (bytecode.action == Action::get_field || bytecode.action == Action::put_field) {
    const Type receiver = pop_slot();
    // A constructor may set its own class's fields before it calls another.
    const bool is_early =
        is_put && receiver == Type::unready_this && named.owner == file_.name &&
        find_field(method_.owner(), find_symbol(named.name), find_symbol(named.descriptor));
    if (!is_early) {
      require_assignable(receiver, named_type(named.owner));
      check_protected(named, receiver);
    }
  }
  if (!is_put) {
    push(type);
  }
}

void Verifier::check_constructor_call(const MemberName& named) {
  const Type receiver = pop_slot();
  Type ready = own_type();
  if (receiver == Type::unready_this) {
    require(named.owner == file_.name || named.owner == file_.super,
            "this is initialised by another class's constructor");
  } else {
    require(is_unready_new(receiver), "a constructor is called on what is not new");
    ready =
        has_failed() ? ready : class_constant(decode(code_.bytes, position_of(receiver)).operand);
    require(ready == named_type(named.owner),
            "an object is initialised by another class's constructor");
    check_protected(named, ready);
  }
  if (has_failed()) {
    return;
  }
  std::replace(locals_, locals_ + live_locals_, receiver, ready);
  std::replace(stack_, stack_ + depth_, receiver, ready);
  ++locals_version_;
  // A constructor may throw with its work half done, so a handler must suit both states.
  flow_to_handlers();
  is_this_unready_ = is_this_unready_ && receiver != Type::unready_this;
}

void Verifier::check_special_call(const MemberName& named) {
  const bool is_above = named.owner == file_.name ||
                        superclass_named(method_.owner(), named.owner) ||
                        is_direct_interface(file_, named.owner);
  require(is_above,
          "invokespecial names what is not this class, a superclass or a direct interface");
  pop(own_type());
}

void Verifier::check_call(const Bytecode& bytecode) {
  const MemberName named = file_.member(bytecode.operand);
  const Action action = bytecode.action;
  require(fits_call(action, named.tag, file_.version), "the constant is of the wrong kind");
  require(named.name != "<init>" || action == Action::invoke_special,
          "only invokespecial can call a constructor");
  if (has_failed()) {
    return;
  }
  const Parameters parameters(named.descriptor);
  const u32 slots = parameters.slots();
  require(slots <= depth_ && slots <= kMostArgumentSlots, "the stack underflows");
  require(action != Action::invoke_interface || bytecode.second == static_cast<i32>(slots + 1),
          "invokeinterface has a wrong count");
  if (has_failed()) {
    return;
  }
  depth_ -= slots;
  const Type* argument = stack_ + depth_;
  for (const Text parameter : parameters) {
    require_assignable(argument[0], described_type(parameter));
    if (slots_of(parameter) == 2) {
      require_assignable(argument[1], Type::upper);
    }
    argument += slots_of(parameter);
  }
  if (named.name == "<init>") {
    check_constructor_call(named);
  } else if (action == Action::invoke_special) {
    check_special_call(named);
  } else if (action == Action::invoke_virtual) {
    check_protected(named, pop(named_type(named.owner)));
  } else if (action == Action::invoke_interface) {
    pop(named_type(named.owner));
  }
  if (parameters.result() != "V") {
    push(described_type(parameters.result()));
  }
}

}  // namespace vm
