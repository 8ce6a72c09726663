// The natives of sde.internal.Task.
#include <algorithm>

#include "core/errors.hpp"
#include "core/monitors.hpp"
#include "natives/list.hpp"

namespace vm::natives {
namespace {

objects_task_t* receiver(Native call) {
  return locate<objects_task_t>(call.get<Ref>(0));
}

// NULL if the task is absent.
Thread* thread_of(Native call) {
  const u32 record = objects_task_get_record(receiver(call));
  return record != 0 ? record_at<Thread>(record) : nullptr;
}

void bind(Native call, Thread* thread) {
  threads_thread_set_task(thread, call.get<Ref>(0));
  objects_task_set_record(receiver(call), offset_of(thread));
}

u8 priority_at(Native call, u32 index) {
  return static_cast<u8>(std::clamp<i32>(call.get<i32>(index), 1, scheduler_greatest_priority()));
}

bool is_interrupted() {
  const objects_task_t* task = task_of(machine().thread);
  return task != nullptr && objects_task_get_interrupted(task);
}

Monitor* lock_at(Native call) {
  return is_null(call.get<Ref>(0)) ? nullptr : owned_monitor(call.get<Ref>(0));
}

}  // namespace

Next current_task(Native call) {
  return call.give(threads_thread_get_task(machine().thread));
}

Next adopt_task(Native call) {
  bind(call, machine().thread);
  return Next::done;
}

Next start_task(Native call) {
  Thread* thread = start_thread(Trap::runTask, call.get<u32>(0), 0, priority_at(call, 1),
                                call.get<bool>(2), call.get<u32>(3));
  clear_error();
  if (thread != nullptr) {
    bind(call, thread);
  }
  return call.give(thread != nullptr);
}

Next end_task(Native /*call*/) {
  end_thread(machine().thread);
  return Next::elsewhere;
}

Next task_state(Native call) {
  const Thread* thread = thread_of(call);
  return call.give(thread != nullptr ? threads_thread_get_status(thread) : threads_status_ABSENT);
}

Next set_task_priority(Native call) {
  if (Thread* thread = thread_of(call)) {
    threads_thread_set_own_priority(thread, priority_at(call, 1));
    scheduler_reconsider(thread);
    machine().must_reschedule = true;
  }
  return Next::done;
}

Next interrupt_task(Native call) {
  objects_task_set_interrupted(receiver(call), true);
  Thread* thread = thread_of(call);
  if (thread != nullptr && threads_thread_get_is_interruptible(thread)) {
    wake(thread);
  }
  return Next::done;
}

Next yield_turn(Native /*call*/) {
  make_ready(machine().thread);
  return Next::done;
}

Next sleep_until(Native call) {
  if (!is_interrupted()) {
    suspend(call.get<i64>(0), true);
  }
  return Next::done;
}

Next await_signal(Native call) {
  Monitor* monitor = lock_at(call);
  if (monitor != nullptr && !is_interrupted()) {
    wait_in(monitor, call.get<i64>(1));
  }
  return call.give(monitor != nullptr);
}

// Waking all takes a step for each. None can join them meanwhile, as the lock is held.
Next send_signal(Native call) {
  Monitor* monitor = lock_at(call);
  if (monitor != nullptr) {
    if (Thread* first = threads_queue_get_first(threads_monitor_at_waiting(monitor))) {
      wake(first);
      return call.get<bool>(1) ? Next::again : call.give(true);
    }
  }
  return call.give(monitor != nullptr);
}

Next holds_lock(Native call) {
  return call.give(lock_at(call) != nullptr);
}

Next await_other_tasks(Native /*call*/) {
  await_others();
  return Next::done;
}

Next await_release(Native call) {
  Thread* thread = machine().thread;
  objects_task_t* task = task_of(thread);
  if (const i32 releases = objects_task_get_releases(task); releases > 0) {
    objects_task_set_releases(task, releases - 1);
    return call.give(true);
  }
  const i64 deadline = call.get<i64>(0);
  if (objects_task_get_dismissed(task) || (deadline != SDEVM_NEVER && deadline <= now())) {
    return call.give(false);
  }
  threads_thread_set_awaits_release(thread, true);
  suspend(deadline, false);
  return Next::again;
}

Next add_releases(Native call) {
  const i32 before = objects_task_get_releases(receiver(call));
  const i64 sum = i64{before} + call.get<i32>(1);
  objects_task_set_releases(receiver(call), static_cast<i32>(std::clamp<i64>(sum, 0, INT32_MAX)));
  Thread* thread = thread_of(call);
  if (thread != nullptr && (sum > 0 || objects_task_get_dismissed(receiver(call)))) {
    release(thread, 0);
  }
  return call.give(before);
}

Next listen_for_events(Native call) {
  if (Thread* thread = thread_of(call)) {
    listen(thread, call.get<u32>(1));
  }
  return Next::done;
}

Next set_inheritance(Native call) {
  machine().inherits_priority = call.get<bool>(0);
  return Next::done;
}

Next is_real_time(Native call) {
  return call.give(scheduler_greatest_priority() > scheduler_GREATEST_ORDINARY);
}

}  // namespace vm::natives
