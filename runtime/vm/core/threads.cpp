#include "core/threads.hpp"

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "core/memory.hpp"
#include "core/monitors.hpp"
#include "core/stack.hpp"

namespace vm {
namespace {

Thread* new_thread(u32 wanted) {
  Machine& vm = machine();
  const usize stack_bytes =
      std::clamp<usize>(wanted / kSlotBytes * kSlotBytes, vm.config.stack_bytes, kMostStackBytes);
  for (Thread* spare = threads_queue_get_first(&vm.spare_threads); spare != nullptr;
       spare = threads_thread_get_behind(spare)) {
    if (threads_thread_get_stack_bytes(spare) == stack_bytes) {
      leave_queue(spare);
      return spare;
    }
  }
  const usize bytes = threads_thread_size_for(stack_bytes);
  void* memory = allocate_untouched(vm.memory, bytes, threads_thread_ALIGNOF);
  threads_thread_init_at(memory, bytes, 0);
  Thread* thread = threads_thread_shape_at(memory, bytes, stack_bytes);
  if (thread == nullptr || !add_root(threads_thread_task(thread)) ||
      !add_root(threads_thread_thrown(thread))) {
    return nullptr;
  }
  threads_thread_set_older(thread, vm.newest_thread);
  vm.newest_thread = thread;
  return thread;
}

void set_alarm() {
  const Machine& vm = machine();
  if (vm.config.alarm != nullptr && vm.first_sleeper != nullptr) {
    vm.config.alarm(vm.config.context, threads_thread_get_deadline(vm.first_sleeper));
  }
}

Thread** link_after(Thread* earlier) {
  return earlier != nullptr ? threads_thread_at_later(earlier) : &machine().first_sleeper;
}

Thread** link_before(Thread* later) {
  return later != nullptr ? threads_thread_at_earlier(later) : &machine().last_sleeper;
}

// Looks from both ends, since most deadlines come soon or after all the others.
Thread* first_sleeper_after(i64 deadline) {
  Thread* front = machine().first_sleeper;
  for (Thread* back = machine().last_sleeper;
       front != nullptr && threads_thread_get_deadline(front) <= deadline;
       back = threads_thread_get_earlier(back)) {
    if (threads_thread_get_deadline(back) <= deadline) {
      return threads_thread_get_later(back);
    }
    front = threads_thread_get_later(front);
  }
  return front;
}

void add_sleeper(Thread* thread, i64 deadline) {
  Thread* later = first_sleeper_after(deadline);
  Thread* earlier = std::exchange(*link_before(later), thread);
  *link_after(earlier) = thread;
  threads_thread_set_deadline(thread, deadline);
  threads_thread_set_earlier(thread, earlier);
  threads_thread_set_later(thread, later);
  if (earlier == nullptr) {
    set_alarm();
  }
}

bool others_are_daemons() {
  return machine().live_threads - machine().live_daemons <= 1;
}

}  // namespace

void insert(Queue* queue, Thread* thread, Thread* behind) {
  Thread** back =
      behind != nullptr ? threads_thread_at_ahead(behind) : threads_queue_at_last(queue);
  Thread* ahead = *back;
  *(ahead != nullptr ? threads_thread_at_behind(ahead) : threads_queue_at_first(queue)) = thread;
  *back = thread;
  threads_thread_set_queue(thread, queue);
  threads_thread_set_ahead(thread, ahead);
  threads_thread_set_behind(thread, behind);
}

void leave_queue(Thread* thread) {
  Queue* queue = threads_thread_get_queue(thread);
  if (queue == nullptr) {
    return;
  }
  Thread* ahead = threads_thread_get_ahead(thread);
  Thread* behind = threads_thread_get_behind(thread);
  *(ahead != nullptr ? threads_thread_at_behind(ahead) : threads_queue_at_first(queue)) = behind;
  *(behind != nullptr ? threads_thread_at_ahead(behind) : threads_queue_at_last(queue)) = ahead;
  threads_thread_set_queue(thread, nullptr);
}

Thread* start_thread(Trap entry, u32 first, u32 second, u8 priority, bool is_daemon,
                     u32 stack_bytes) {
  const Method method = trap_method(entry);
  Thread* thread =
      method.body() || loader_translate(method.offset) ? new_thread(stack_bytes) : nullptr;
  if (thread == nullptr) {
    return nullptr;
  }
  heap_adopt(thread);
  const Slots slots = {threads_frame_init_at(frame_in_stack(thread, 0), threads_frame_SIZEOF)};
  threads_frame_set_body(slots.frame, method.body().offset);
  slots.set(slot_at(0), first);
  slots.set(slot_at(1), second);
  threads_thread_set_top(thread, 0);
  threads_thread_set_resume(thread, method.body().start());
  threads_thread_set_emergency(thread, 0);
  threads_thread_set_wanted_bytes(thread, 0);
  threads_thread_set_patience(thread, 0);
  threads_thread_set_priority(thread, priority);
  threads_thread_set_own_priority(thread, priority);
  threads_thread_set_is_daemon(thread, is_daemon);
  ++machine().live_threads;
  machine().live_daemons += is_daemon ? 1 : 0;
  make_ready(thread);
  return thread;
}

void end_thread(Thread* thread) {
  Machine& vm = machine();
  abandon_monitors(thread);
  listen(thread, 0);
  if (objects_task_t* task = task_of(thread)) {
    objects_task_set_record(task, 0);
  }
  threads_thread_set_task(thread, Ref{});
  threads_thread_set_thrown(thread, Ref{});
  threads_thread_set_status(thread, threads_status_ABSENT);
  frames_ended(thread);
  insert(&vm.spare_threads, thread, threads_queue_get_first(&vm.spare_threads));
  --vm.live_threads;
  vm.live_daemons -= threads_thread_get_is_daemon(thread) ? 1 : 0;
  if (others_are_daemons()) {
    wake_all(&vm.awaiting_others);
  }
  vm.must_reschedule = true;
}

void make_ready(Thread* thread) {
  threads_thread_set_status(thread, threads_status_READY);
  threads_thread_set_spent(thread, 0);
  scheduler_add(thread, false);
  machine().must_reschedule = true;
}

void resume_turn(Thread* thread, u32 steps) {
  const u32 spent = std::min<u32>(threads_thread_get_spent(thread) + steps, INT32_MAX);
  const u32 slice = scheduler_slice(thread);
  const bool keeps_turn = slice == 0 || spent < slice;
  threads_thread_set_spent(thread, keeps_turn ? spent : 0);
  scheduler_add(thread, keeps_turn);
}

void suspend(i64 deadline, bool is_interruptible) {
  Thread* thread = machine().thread;
  threads_thread_set_is_interruptible(thread, is_interruptible);
  threads_thread_set_status(thread, threads_status_WAITING);
  if (deadline != SDEVM_NEVER) {
    threads_thread_set_status(thread, threads_status_TIMED_WAITING);
    add_sleeper(thread, deadline);
  }
  machine().must_reschedule = true;
}

void cancel_deadline(Thread* thread) {
  if (threads_thread_get_status(thread) == threads_status_TIMED_WAITING) {
    *link_after(threads_thread_get_earlier(thread)) = threads_thread_get_later(thread);
    *link_before(threads_thread_get_later(thread)) = threads_thread_get_earlier(thread);
  }
}

void wake(Thread* thread) {
  cancel_deadline(thread);
  leave_queue(thread);
  threads_thread_set_awaits_release(thread, false);
  threads_thread_set_is_interruptible(thread, false);
  if (threads_thread_get_awaited(thread) != nullptr) {
    contend(thread);
  } else {
    make_ready(thread);
  }
}

void wake_all(Queue* queue) {
  while (Thread* thread = threads_queue_get_first(queue)) {
    wake(thread);
  }
}

// Each goes on with its turn, so that no other takes the room first. The wait costs it a part of
// that turn, so that the others still get theirs.
void wake_heap_waiters() {
  while (Thread* thread = threads_queue_get_last(&machine().awaiting_heap)) {
    leave_queue(thread);
    threads_thread_set_status(thread, threads_status_READY);
    resume_turn(thread, scheduler_slice(thread) / 4);
    machine().must_reschedule = true;
  }
}

void wake_sleepers() {
  const Machine& vm = machine();
  const i64 time = now();
  while (vm.first_sleeper != nullptr && threads_thread_get_deadline(vm.first_sleeper) <= time) {
    wake(vm.first_sleeper);
  }
  set_alarm();
}

void await_others() {
  if (!others_are_daemons()) {
    suspend(SDEVM_NEVER, false);
    insert(&machine().awaiting_others, machine().thread);
  }
}

void release(Thread* thread, u32 count) {
  objects_task_t* task = task_of(thread);
  const i64 releases = i64{objects_task_get_releases(task)} + count;
  objects_task_set_releases(task, static_cast<i32>(std::min<i64>(releases, INT32_MAX)));
  if (threads_thread_get_awaits_release(thread)) {
    wake(thread);
  }
}

void listen(Thread* thread, u32 events) {
  // Events that came earlier are not for it.
  deliver_events();
  Thread** link = &machine().first_listener;
  while (*link != nullptr && *link != thread) {
    link = threads_thread_at_next_listener(*link);
  }
  if (*link == nullptr && events != 0) {
    threads_thread_set_next_listener(thread, nullptr);
    *link = thread;
  } else if (*link != nullptr && events == 0) {
    *link = threads_thread_get_next_listener(thread);
  }
  threads_thread_set_events(thread, events);
}

void deliver_events() {
  Machine& vm = machine();
  u32 events = __atomic_exchange_n(&vm.fired_events, 0, __ATOMIC_ACQUIRE);
  for (; events != 0; events &= events - 1) {
    const int event = std::countr_zero(events);
    const u32 count = __atomic_exchange_n(&vm.fired_counts[event], 0, __ATOMIC_ACQUIRE);
    for (Thread* thread = vm.first_listener; thread != nullptr && count != 0;
         thread = threads_thread_get_next_listener(thread)) {
      if ((threads_thread_get_events(thread) >> event & 1) != 0) {
        release(thread, count);
      }
    }
  }
}

}  // namespace vm
