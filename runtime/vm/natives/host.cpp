// Calls between the host and Java, in both directions.
#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "core/handles.hpp"
#include "core/memory.hpp"
#include "natives/list.hpp"

namespace vm {
namespace {

bool names_class(Text given, Text name) {
  const auto same = [](char left, char right) { return (left == '.' ? '/' : left) == right; };
  return std::equal(given.begin(), given.end(), name.begin(), name.end(), same);
}

// The index plus one, or 0.
u32 find_foreign(Method method) {
  const sdevm_config& config = machine().config;
  for (u32 index = 0; index < config.native_count; ++index) {
    const sdevm_native& native = config.natives[index];
    if (method.name().text() == native.name && method.descriptor().text() == native.descriptor &&
        names_class(native.class_name, method.owner().name().text())) {
      return index + 1;
    }
  }
  return fail(Trap::noNative, "%", {method});
}

sdevm_value read_value(Slots slots, u32 slot, Text type) {
  sdevm_value value = {.j = 0};
  if (is_reference(type)) {
    value.ref = local_ref(slots.get<Ref>(slot));
  } else if (slots_of(type) == 2) {
    value.j = slots.get<i64>(slot);
  } else if (slots_of(type) == 1) {
    value.i = slots.get<i32>(slot);
  }
  return value;
}

sdevm_value* read_arguments(Native native, Method method) {
  const Parameters parameters(method.descriptor().text());
  auto* arguments = scratch<sdevm_value>(parameters.count() + 1);
  sdevm_value* next = arguments;
  u32 index = 0;
  if (arguments != nullptr && !method.is(kStatic)) {
    *next++ = read_value(native.slots, slot_at(index++), "L");
  }
  for (const Text type : parameters) {
    if (arguments != nullptr) {
      *next++ = read_value(native.slots, slot_at(index), type);
      index += slots_of(type);
    }
  }
  return has_failed() ? nullptr : arguments;
}

Next give_result(Native native, Text type, sdevm_value value) {
  if (!is_reference(type)) {
    return slots_of(type) == 2 ? native.give(value.j) : native.give(narrowed(type, value.i));
  }
  const Ref object = referent(handle_of(value.ref));
  // The verifier has trusted the descriptor, so the host must be held to it.
  if (!is_null(object)) {
    const Class declared = find_class(class_name_of(type));
    if (!declared) {
      raise_error();
      return Next::elsewhere;
    }
    if (!is_subtype(class_of(object), declared)) {
      raise(Trap::badCast, {class_of(object).offset, declared.offset});
      return Next::elsewhere;
    }
  }
  return native.give(object);
}

Next end_foreign(Native native, Text type, sdevm_value value) {
  const ForeignCall& call = machine().foreign;
  if (const Method constructor = {call.thrown_constructor}) {
    clear_error();
    raise(Trap::throwNew,
          {referent(call.thrown_message).bits, constructor.owner().offset, constructor.offset});
  } else if (call.thrown.trap != Trap::none) {
    clear_error();
    raise(call.thrown.trap, {call.thrown.message, 0});
  } else {
    clear_error();
    return give_result(native, type, value);
  }
  return Next::elsewhere;
}

Next call_from_host(Native native) {
  HostCall& call = machine().call;
  const Method method = {call.method};
  const Slots slots = prepare_frame(method, native.continuation());
  if (slots.frame == nullptr) {
    return Next::elsewhere;
  }
  const sdevm_value* argument = call.arguments;
  u32 index = 0;
  for (const Text type : Parameters(method.descriptor().text())) {
    if (is_reference(type)) {
      slots.set(slot_at(index), referent(handle_of(argument->ref)));
    } else if (slots_of(type) == 2) {
      slots.set(slot_at(index), argument->j);
    } else {
      slots.set(slot_at(index), narrowed(type, argument->i));
    }
    index += slots_of(type);
    ++argument;
  }
  enter_frame(slots);
  free_chain(&call.handles);
  return Next::elsewhere;
}

void end_host_call(sdevm_status outcome, Ref object) {
  HostCall& call = machine().call;
  call.outcome = outcome;
  threads_handle_set_object(call.result_handle, object);
  call.result = {.ref = is_null(object) ? nullptr : host_ref(call.result_handle)};
}

}  // namespace

Next call_foreign(u32 binding, Native native) {
  Machine& vm = machine();
  const Method method = method_of({threads_frame_get_body(native.slots.frame)});
  auto* cell = static_at<objects_int_cell_t>(binding);
  if (objects_int_cell_get_value(cell) == 0) {
    objects_int_cell_set_value(cell, static_cast<i32>(find_foreign(method)));
  }
  vm.foreign = {.is_running = true, .thrown = {Trap::none, 0}};
  Next next = Next::elsewhere;
  const ScratchScope scope;
  if (const sdevm_value* arguments = read_arguments(native, method)) {
    const sdevm_function function =
        vm.config.natives[objects_int_cell_get_value(cell) - 1].function;
    const sdevm_value value = function(reinterpret_cast<sdevm*>(&vm), arguments);
    next = end_foreign(native, Parameters(method.descriptor().text()).result(), value);
  } else {
    raise_error();
  }
  free_chain(&vm.foreign.handles);
  vm.foreign.is_running = false;
  return next;
}

namespace natives {

Next call_for_primitive(Native call) {
  return call_from_host(call);
}

Next call_for_object(Native call) {
  return call_from_host(call);
}

Next call_returned(Native call) {
  end_host_call(SDEVM_RETURNED, call.get<Ref>(2));
  const Text type = Parameters(Method{machine().call.method}.descriptor().text()).result();
  if (!is_reference(type)) {
    machine().call.result = read_value(call.slots, slot_at(0), type);
  }
  return Next::done;
}

Next call_threw(Native call) {
  end_host_call(SDEVM_THREW, call.get<Ref>(0));
  return Next::done;
}

}  // namespace natives
}  // namespace vm
