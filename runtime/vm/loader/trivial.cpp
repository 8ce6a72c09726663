#include "loader/trivial.hpp"

#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "loader/bytecode.hpp"
#include "loader/loader.hpp"
#include "loader/resolve.hpp"

namespace vm {
namespace {

// The member that a method names, if it is just `aload_0`, one such instruction and a return.
MemberName sole_member(Method method, Action action) {
  constexpr usize kBytes = 5;
  const Source* source = source_of(method.owner());
  if (source == nullptr || method.is(kStatic | kSynchronized | kAbstract) ||
      !method.descriptor().text().starts_with("()")) {
    return {};
  }
  Reader reader(source->file.attribute(attributes_of(method), "Code"));
  const Code code = read_code(reader);
  if (code.bytes.size() != kBytes || !code.handlers.empty()) {
    return {};
  }
  const Bytecode first = decode(code.bytes, 0);
  const Bytecode second = decode(code.bytes, 1);
  if (first.action != Action::load || first.next != 1 || first.operand != 0 ||
      second.action != action || decode(code.bytes, kBytes - 1).action != Action::leave) {
    return {};
  }
  // A class that fails is left to do so when the call is made.
  if (!verify_class(method.owner())) {
    clear_error();
    return {};
  }
  return source->file.member(second.operand);
}

}  // namespace

bool does_nothing(Method method) {
  while (method && method.name().text() == "<init>" && !has_failed()) {
    const Class super = method.owner().super();
    if (!super) {
      return true;
    }
    const MemberName called = sole_member(method, Action::invoke_special);
    if (called.owner != super.name().text() || called.name != "<init>") {
      return false;
    }
    const Class below = method.owner();
    method = find_method(super, "<init>", "()V");
    if (method && !method.is(kPublic | kProtected) &&
        (method.is(kPrivate) || !in_one_package(below.name().text(), super.name().text()))) {
      return false;
    }
  }
  return false;
}

Field returned_field(Method method) {
  const MemberName named = has_failed() ? MemberName{} : sole_member(method, Action::get_field);
  if (named.owner != method.owner().name().text() ||
      named.descriptor != Parameters(method.descriptor().text()).result()) {
    return {};
  }
  const Field field =
      find_field(method.owner(), find_symbol(named.name), find_symbol(named.descriptor));
  return field && !field.is(kStatic) ? field : Field{};
}

}  // namespace vm
