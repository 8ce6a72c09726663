// The verifier's rule for each instruction, but those that name a member.
#include "loader/verifier.hpp"

#include "core/descriptors.hpp"

namespace vm {
namespace {

u32 dimensions_of(Text name) {
  return static_cast<u32>(name.find_first_not_of('['));
}

// A class is looked up by its name.
usize cost_of(Type type) {
  return is_named(type) ? name_of(type).size() : 1;
}

}  // namespace

void Verifier::require(bool holds, const char* fault) {
  if (!holds) [[unlikely]] {
    fail(Trap::unverifiable, "% at %: %", {method_, at_, fault});
  }
}

bool Verifier::spend(usize steps) {
  steps_ += steps;
  if (steps_ > kMostVerifierSteps) [[unlikely]] {
    fail(Trap::pastLimit, "% is too complex to verify", {method_});
  }
  return !has_failed();
}

void Verifier::require_assignable(Type from, Type to) {
  if (from != to && spend(cost_of(from) + cost_of(to)) && !is_assignable(from, to)) {
    fail(Trap::unverifiable, "% at %: there is %, where % is needed",
         {method_, at_, describe(from), describe(to)});
  }
}

void Verifier::push(Type type) {
  const u32 width = is_wide(type) ? 2 : 1;
  require(depth_ + width <= code_.most_stack, "the stack overflows");
  if (depth_ + width <= code_.most_stack) {
    stack_[depth_ + width - 1] = Type::upper;
    stack_[depth_] = type;
    depth_ += width;
  }
}

Type Verifier::pop_slot() {
  require(depth_ > 0, "the stack underflows");
  return depth_ > 0 ? stack_[--depth_] : Type::top;
}

Type Verifier::pop(Type wanted) {
  if (is_wide(wanted)) {
    require_assignable(pop_slot(), Type::upper);
  }
  const Type found = pop_slot();
  require_assignable(found, wanted);
  return found;
}

Type Verifier::pop_reference() {
  const Type found = pop_slot();
  require(holds_reference(found), "a reference is needed");
  return found;
}

Type Verifier::pop_kind(char letter) {
  return letter == 'A' ? pop_reference() : pop(primitive_type(letter));
}

Type Verifier::local(u32 index, char letter) {
  const Type found = index < live_locals_ ? locals_[index] : Type::top;
  if (letter == 'A') {
    require(holds_reference(found), "the local is not a reference");
  } else {
    require_assignable(found, primitive_type(letter));
  }
  return found;
}

void Verifier::set_local(u32 index, Type type) {
  const u32 end = index + (is_wide(type) ? 2 : 1);
  require(end <= code_.most_locals, "there is no such local");
  if (end > code_.most_locals) {
    return;
  }
  for (; live_locals_ < end; ++live_locals_) {
    locals_[live_locals_] = Type::top;
  }
  // Half of a long or a double is nothing.
  if (locals_[index] == Type::upper) {
    locals_[index - 1] = Type::top;
  }
  if (is_wide(locals_[end - 1])) {
    locals_[end] = Type::top;
  }
  locals_version_ += locals_[index] != type ? 1 : 0;
  locals_[end - 1] = Type::upper;
  locals_[index] = type;
}

Type Verifier::class_constant(u32 index) {
  require(file_.tag(index) == Tag::type, "the constant is not a class");
  return has_failed() ? Type::top : named_type(file_.class_name(index));
}

Type Verifier::constant_type(u32 index) {
  require(file_.is_loadable(index), "the constant cannot be loaded");
  switch (const Tag tag = file_.tag(index)) {
    case Tag::string:
      return named_type(known(Known::string).name());
    case Tag::type:
      return named_type(known(Known::mirror).name());
    case Tag::handle:
      return named_type("java/lang/invoke/MethodHandle");
    case Tag::method_type:
      return named_type("java/lang/invoke/MethodType");
    case Tag::dynamic:
      return described_type(file_.member(index).descriptor);
    default:
      return has_failed()
                 ? Type::top
                 : primitive_type("IFJD"[static_cast<u8>(tag) - static_cast<u8>(Tag::integer)]);
  }
}

// Gives the type of its elements.
Type Verifier::pop_array(char element) {
  const Type array = pop_slot();
  stored_array_ = array;
  if (array == Type::null) {
    return element == 'A' ? Type::null : primitive_type(element);
  }
  const Text name = is_named(array) ? name_of(array) : "";
  const Text found = name.starts_with('[') ? after(name, 1) : "V";
  require(element == 'A' ? is_reference(found)
                         : found[0] == element || (element == 'B' && found == "Z"),
          "an array of another type is needed");
  return has_failed() ? Type::top : described_type(found);
}

// Moves or copies the top `count` slots under `under` more. No long or double may be split.
void Verifier::rearrange(u32 count, u32 under, bool is_copy) {
  require(depth_ >= count + under, "the stack underflows");
  require(!is_copy || depth_ + count <= code_.most_stack, "the stack overflows");
  if (has_failed()) {
    return;
  }
  Type* top = stack_ + depth_;
  Type* bottom = top - count - under;
  require(*bottom != Type::upper && *(top - count) != Type::upper &&
              std::find(bottom, top, Type::top) == top,
          "a long or a double is split");
  if (is_copy) {
    std::copy_backward(bottom, top, top + count);
    std::copy_n(top, count, bottom);
    depth_ += count;
  } else if (under > 0) {
    std::swap(top[-1], top[-2]);
  }
}

void Verifier::check_switch(const Bytecode& bytecode) {
  pop(Type::integer);
  flow_to(bytecode.operand);
  for (u32 index = 0; index < bytecode.cases.count() && !has_failed(); ++index) {
    require(index == 0 || bytecode.cases.key(index - 1) < bytecode.cases.key(index),
            "the keys of a switch are out of order");
    flow_to(bytecode.cases.target(index));
  }
}

void Verifier::check_return(char letter) {
  const Text declared = Parameters(method_.descriptor().text()).result();
  if (letter == 'V' || declared == "V") {
    require(letter == declared[0], "the method returns another type");
    require(!is_this_unready_, "the constructor returns before it has called another");
    return;
  }
  const Type type = described_type(declared);
  require(letter == 'A' ? is_named(type) : type == primitive_type(letter),
          "the method returns another type");
  pop(type);
}

void Verifier::check_new(const Bytecode& bytecode) {
  const Type type = class_constant(bytecode.operand);
  require(is_named(type) && !name_of(type).starts_with('['), "new cannot make an array");
  // What an earlier pass through this instruction made must not be initialised along with this.
  const Type made = unready_new(bytecode.at);
  require(std::ranges::find(stack(), made) == stack().end(), "the stack has what new is to make");
  std::replace(locals_, locals_ + live_locals_, made, Type::top);
  ++locals_version_;
  push(made);
}

void Verifier::check_new_array(const Bytecode& bytecode) {
  const bool is_nested = bytecode.action == Action::new_arrays;
  const u32 count = is_nested ? static_cast<u32>(bytecode.second) : 1;
  for (u32 index = 0; index < count; ++index) {
    pop(Type::integer);
  }
  const char primitive[] = {'[', bytecode.type};
  const bool is_primitive = !is_nested && bytecode.type != 'A';
  Type type = is_primitive ? named_type(Text(primitive, 2)) : class_constant(bytecode.operand);
  if (!is_nested && !is_primitive && !has_failed()) {
    type = named_type(array_name(name_of(type)));
  }
  const u32 dimensions = has_failed() ? 0 : dimensions_of(name_of(type));
  require(count > 0 && count <= dimensions && dimensions <= kMostDimensions,
          "the array has too few dimensions, or too many");
  push(type);
}

void Verifier::check(const Bytecode& bytecode) {
  const Type object = named_type(known(Known::object).name());
  switch (bytecode.action) {
    case Action::invalid:
    case Action::nothing:
      break;
    case Action::push:
      push(bytecode.type == 'A' ? Type::null : primitive_type(bytecode.type));
      break;
    case Action::push_constant: {
      const Type type = constant_type(bytecode.operand);
      require(is_wide(type) == (bytecode.second == 2), "the constant has another width");
      push(type);
      break;
    }
    case Action::load:
      push(local(bytecode.operand, bytecode.type));
      break;
    case Action::store:
      set_local(bytecode.operand, pop_kind(bytecode.type));
      break;
    case Action::increment:
      local(bytecode.operand, 'I');
      break;
    case Action::load_element:
      pop(Type::integer);
      push(pop_array(bytecode.type));
      break;
    case Action::store_element:
      pop(bytecode.type == 'A' ? object : primitive_type(bytecode.type));
      pop(Type::integer);
      pop_array(bytecode.type);
      break;
    case Action::pop:
      rearrange(bytecode.operand, 0, false);
      depth_ -= has_failed() ? 0 : bytecode.operand;
      break;
    case Action::duplicate:
      rearrange(bytecode.operand, static_cast<u32>(bytecode.second), true);
      break;
    case Action::swap:
      rearrange(1, 1, false);
      break;
    case Action::binary:
      pop_kind(bytecode.right);
      [[fallthrough]];
    case Action::unary:
      pop_kind(bytecode.type);
      push(primitive_type(bytecode.result));
      break;
    case Action::branch_two:
      pop_kind(bytecode.type);
      [[fallthrough]];
    case Action::branch_one:
      pop_kind(bytecode.type);
      [[fallthrough]];
    case Action::jump:
      flow_to(bytecode.operand);
      break;
    case Action::choose:
      check_switch(bytecode);
      break;
    case Action::leave:
      check_return(bytecode.type);
      break;
    case Action::get_static:
    case Action::put_static:
    case Action::get_field:
    case Action::put_field:
      check_field(bytecode);
      break;
    case Action::invoke_virtual:
    case Action::invoke_special:
    case Action::invoke_static:
    case Action::invoke_interface:
    case Action::invoke_dynamic:
      check_call(bytecode);
      break;
    case Action::new_instance:
      check_new(bytecode);
      break;
    case Action::new_array:
    case Action::new_arrays:
      check_new_array(bytecode);
      break;
    case Action::cast:
    case Action::instance_of: {
      const Type type = class_constant(bytecode.operand);
      pop(object);
      push(bytecode.action == Action::cast ? type : Type::integer);
      break;
    }
    case Action::array_length: {
      const Type array = pop_slot();
      require(array == Type::null || (is_named(array) && name_of(array).starts_with('[')),
              "an array is needed");
      push(Type::integer);
      break;
    }
    case Action::throw_object:
      pop(named_type(known(Known::throwable).name()));
      break;
    case Action::monitor:
      pop_reference();
      break;
  }
  is_reachable_ = bytecode.goes_on();
}

}  // namespace vm
