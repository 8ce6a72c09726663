#include "interpreter/requests.hpp"

#include "core/calls.hpp"
#include "core/errors.hpp"
#include "core/monitors.hpp"
#include "core/opcodes.hpp"
#include "natives/natives.hpp"

namespace vm {
namespace {

void finish_call(const Activation& caller, Method method) {
  const auto* site = record_at<const code_call_t>(caller.instruction);
  const u32 bytes = static_cast<u32>(code_call_sizeof(site));
  const u32 result = code_link_get_result(code_call_at_link(site));
  const Slots callee = prepare_frame(method, after_instruction(bytes, result));
  if (callee.frame != nullptr) {
    const Slots slots = caller.slots();
    for (u32 index = 0; index < code_call_get_count(site); ++index) {
      callee.set(slot_at(index), slots.get<u32>(code_call_get_arguments(site, index)));
    }
    enter_frame(callee);
  }
}

void refuse_interface_call(const Activation& caller) {
  const auto* site = record_at<const code_call_t>(caller.instruction);
  const Ref receiver = caller.slots().get<Ref>(code_call_get_arguments(site, 0));
  const Method method = {static_cast<u32>(code_call_get_number(site))};
  fail(Trap::incompatible, "Class % does not implement the requested interface %",
       {class_of(receiver), method.owner()});
  raise_error();
}

Next use_object(Op op, Ref object) {
  if (is_null(object)) {
    raise(Trap::nullPointer);
  } else if (op == Op::throw_object) {
    threads_thread_set_thrown(machine().thread, object);
  } else if (op == Op::monitor_enter) {
    if (enter_monitor(object)) {
      return Next::done;
    }
    raise_error();
  } else if (Monitor* monitor = owned_monitor(object)) {
    exit_monitor(monitor);
    return Next::done;
  } else {
    raise(Trap::notOwner);
  }
  return Next::elsewhere;
}

Next perform_instruction(const Activation& activation) {
  const void* instruction = record_at<const void>(activation.instruction);
  const auto op = static_cast<Op>(code_instruction_get_opcode(instruction));
  const u32 slot = code_instruction_get_a(instruction);
  const auto number = static_cast<u32>(code_instruction_get_number(instruction));
  switch (op) {
    case Op::foreign:
      return call_foreign(number, {activation.slots(), slot});
    case Op::monitor_enter:
    case Op::monitor_exit:
    case Op::throw_object:
      return use_object(op, activation.slots().get<Ref>(slot));
    case Op::fail:
      raise(static_cast<Trap>(slot), {number, 0});
      break;
    case Op::math:
      raise_error();
      break;
    case Op::initialize:
      // It goes on past the instruction, since the class may stay half initialised by this thread.
      call_method(trap_method(Trap::initialize),
                  {static_cast<u32>(code_extended_get_extra(instruction))},
                  after_instruction(code_extended_SIZEOF));
      break;
    default:
      refuse_interface_call(activation);
  }
  return Next::elsewhere;
}

Next serve(Thread* thread, const dispatch_request_t& request) {
  const auto first = static_cast<u32>(request.first);
  switch (request.stop) {
    case dispatch_stop_PAUSE:
      return Next::at_once;
    case dispatch_stop_TRAP:
      raise(static_cast<Trap>(request.trap), {first, request.second});
      break;
    case dispatch_stop_CALL:
      finish_call(Activation::newest(thread), Method{first});
      break;
    case dispatch_stop_REFILL:
      return make_room(request.first) ? Next::at_once : Next::again;
    case dispatch_stop_BOUNDS: {
      const u32 length = whole_length(machine(), machine().heap.origin, reference_from(first));
      raise(static_cast<Trap>(request.trap), {request.second, length});
      break;
    }
    case dispatch_stop_NATIVE:
      return static_cast<Next>(request.first);
    default:
      return perform_instruction(Activation::newest(thread));
  }
  return Next::elsewhere;
}

}  // namespace

void run_thread(Machine& vm) {
  Thread* thread = vm.thread;
  bool goes_on = true;
  while (goes_on) {
    Next next = Next::elsewhere;
    if (!is_null(threads_thread_get_thrown(thread))) {
      unwind_frame();
    } else if (const usize wanted = threads_thread_get_wanted_bytes(thread); wanted != 0) {
      // The heap must see each request to its end, even if there is room by now.
      next = make_room(wanted) ? Next::at_once : Next::again;
    } else {
      next = serve(thread, dispatch_interpret(&vm));
    }
    if (next == Next::done) {
      threads_thread_set_resume(thread,
                                threads_thread_get_resume(thread) + code_instruction_SIZEOF);
    } else if (next != Next::at_once) {
      --vm.fuel;
    }

    goes_on = vm.fuel > 0 && !vm.must_reschedule && !scheduler_is_interrupted(&vm);
  }
}

}  // namespace vm
