#include "core/calls.hpp"

#include "core/errors.hpp"
#include "core/threads.hpp"

namespace vm {
namespace {

bool give_code(Method method) {
  if (method.is(kConflicting)) {
    return fail(Trap::incompatible, "conflicting default methods for %", {method});
  }
  if (method.is(kNotPublic)) {
    return fail(Trap::inaccessible, "the implementation of % is not public", {method});
  }
  if (method.is(kAbstract)) {
    return fail(Trap::abstractMethod, "%", {method});
  }
  if (classes_class_state_get_source(method.owner().state()) == 0) {
    return fail(Trap::noMethod, "% was left out of the image", {method});
  }
  return loader_translate(method.offset);
}

u32 next_position(Thread* thread) {
  return threads_thread_get_top(thread) + Activation::newest(thread).body().frame_bytes();
}

void throw_spare_error() {
  const Ref spare = threads_handle_get_object(machine().spare_error);
  if (is_null(spare)) {
    write_stream(2, "There is too little memory to start the machine\n");
    exit_machine(1);
  }
  threads_thread_set_thrown(machine().thread, spare);
}

// The index of the handler for what a frame throws, or -1.
i32 find_handler(const code_handler_table_t* table, u32 position, Class thrown) {
  for (u32 index = 0; index < code_handler_table_get_length(table); ++index) {
    const Class caught = {code_handler_table_get_entries_type(table, index)};
    if (position >= code_handler_table_get_entries_start(table, index) &&
        position < code_handler_table_get_entries_end(table, index) &&
        (!caught || is_subtype(thrown, caught))) {
      return static_cast<i32>(index);
    }
  }
  return -1;
}

bool enter_handler(const Activation& activation, Ref thrown) {
  const Body body = activation.body();
  const u32 handlers = code_body_get_handlers(body.record());
  const auto* table = record_at<const code_handler_table_t>(handlers);
  const u32 position = activation.instruction - body.start();
  const i32 found = handlers != 0 ? find_handler(table, position, class_of(thrown)) : -1;
  if (found < 0) {
    return false;
  }
  const auto index = static_cast<u32>(found);
  Thread* thread = activation.thread;
  activation.slots().set(code_handler_table_get_entries_slot(table, index), thrown);
  threads_thread_set_resume(thread,
                            body.start() + code_handler_table_get_entries_target(table, index));
  threads_thread_set_thrown(thread, Ref{});
  if (threads_thread_get_emergency(thread) > activation.position) {
    threads_thread_set_emergency(thread, 0);
    frames_enter(thread);
  }
  return true;
}

// Only the library's first frames can let a throwable pass, and only for want of memory.
void die_of(Thread* thread, Ref thrown) {
  Machine& vm = machine();
  if (vm.call.thread == thread) {
    threads_handle_set_object(vm.call.result_handle, thrown);
    vm.call.result.ref = reinterpret_cast<sdevm_ref>(vm.call.result_handle);
    vm.call.outcome = SDEVM_THREW;
  } else {
    report_uncaught(thrown);
  }
  end_thread(thread);
}

}  // namespace

Continuation after_instruction(u32 bytes, u32 result) {
  return {threads_thread_get_resume(machine().thread) + bytes, result};
}

Slots prepare_frame(Method method, Continuation continuation) {
  if (!method.body() && !give_code(method)) {
    raise_error();
    return {};
  }
  Thread* thread = machine().thread;
  const u32 position = next_position(thread);
  if (position + method.body().frame_bytes() > usable_stack(thread)) {
    raise(Trap::stackOverflow);
    return {};
  }
  threads_frame_t* frame = frame_in_stack(thread, position);
  threads_frame_set_body(frame, method.body().offset);
  threads_frame_set_resume(frame, continuation.resume);
  code_link_t* link = threads_frame_at_link(frame);
  code_link_set_result(link, static_cast<u16>(continuation.result));
  code_link_set_distance(link, static_cast<u16>(position - threads_thread_get_top(thread)));
  return {frame};
}

void enter_frame(Slots prepared) {
  Thread* thread = machine().thread;
  const u32 distance = code_link_get_distance(threads_frame_at_link(prepared.frame));
  threads_thread_set_top(thread, threads_thread_get_top(thread) + distance);
  threads_thread_set_resume(thread, Body{threads_frame_get_body(prepared.frame)}.start());
  frames_pushed(thread);
}

void call_method(Method method, std::initializer_list<u32> arguments, Continuation continuation) {
  const Slots slots = prepare_frame(method, continuation);
  if (slots.frame != nullptr) {
    u32 index = 0;
    for (const u32 argument : arguments) {
      slots.set(slot_at(index++), argument);
    }
    enter_frame(slots);
  }
}

void raise(Trap trap, std::initializer_list<u32> arguments) {
  Thread* thread = machine().thread;
  if (trap == Trap::stackOverflow || trap == Trap::outOfMemory || trap == Trap::outOfRecords) {
    if (threads_thread_get_emergency(thread) != 0) {
      throw_spare_error();
      return;
    }
    threads_thread_set_emergency(thread, next_position(thread));
    frames_enter(thread);
  }
  call_method(trap_method(trap), arguments, after_instruction(0, code_REPEATS));
}

void raise_error() {
  const Thrown thrown = take_error();
  raise(thrown.trap, {thrown.message.offset, 0});
}

void unwind_frame() {
  Machine& vm = machine();
  Thread* thread = vm.thread;
  const Ref thrown = threads_thread_get_thrown(thread);
  const Activation activation = Activation::newest(thread);
  if (enter_handler(activation, thrown)) {
    return;
  }
  if (activation.position == 0) {
    die_of(thread, thrown);
    return;
  }
  heap_leaving(thread, activation.position);
  const Activation caller = activation.caller();
  frames_pop(&vm.frames, activation.slots().frame, activation.position - caller.position);
  threads_thread_set_top(thread, caller.position);
  threads_thread_set_resume(thread, caller.instruction);
}

bool heed(heap_outcome_t outcome) {
  Machine& vm = machine();
  if (outcome == heap_outcome_ROOM || outcome == heap_outcome_FULL) {
    threads_thread_set_wanted_bytes(vm.thread, 0);
    threads_thread_set_patience(vm.thread, 0);
  }
  if (outcome == heap_outcome_FULL) {
    raise(Trap::outOfMemory);
  } else if (outcome == heap_outcome_WAIT) {
    suspend(SDEVM_NEVER, false);
    insert(&vm.awaiting_heap, vm.thread);
  }
  return outcome == heap_outcome_ROOM;
}

bool make_room(usize bytes) {
  threads_thread_set_wanted_bytes(machine().thread, bytes);
  return heed(heap_refill(bytes, threads_thread_at_patience(machine().thread)));
}

void exit_machine(i32 status) {
  Machine& vm = machine();
  vm.has_exited = true;
  vm.must_reschedule = true;
  vm.call.result.i = status;
}

void report_uncaught(Ref thrown) {
  fail(Trap::misuse, "Exception: % thrown where it could not be reported\n", {class_of(thrown)});
  write_stream(2, machine().error.text);
  clear_error();
}

}  // namespace vm
