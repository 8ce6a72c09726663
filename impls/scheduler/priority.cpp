#include <algorithm>

#include "core/monitors.hpp"

using namespace vm;

namespace {

u32 level_of(const Thread* thread) {
  const u32 priority = threads_thread_get_priority(thread);
  return priority > scheduler_GREATEST_ORDINARY ? priority - scheduler_GREATEST_ORDINARY : 0;
}

// Its own, or that of the most urgent thread that waits for one of its monitors.
u8 due_priority(const Thread* thread) {
  u8 priority = threads_thread_get_own_priority(thread);
  for (const Monitor* monitor = threads_thread_get_owned(thread);
       monitor != nullptr && machine().inherits_priority;
       monitor = threads_monitor_get_next_owned(monitor)) {
    if (const Thread* first = threads_queue_get_first(threads_monitor_at_entering(monitor))) {
      priority = std::max(priority, threads_thread_get_priority(first));
    }
  }
  return priority;
}

}  // namespace

void priority_add(Thread* thread, bool keeps_turn) {
  scheduler_state_t* state = &machine().scheduler;
  Queue* ready = scheduler_state_at_ready(state, level_of(thread));
  insert(ready, thread, keeps_turn ? threads_queue_get_first(ready) : nullptr);
  scheduler_state_set_occupied(state, scheduler_state_get_occupied(state) | 1U << level_of(thread));
}

Thread* priority_take(bool collector_is_due) {
  scheduler_state_t* state = &machine().scheduler;
  while (scheduler_state_get_occupied(state) > (collector_is_due ? 1 : 0)) {
    const auto level = static_cast<u32>(std::bit_width(scheduler_state_get_occupied(state)) - 1);
    if (Thread* thread = threads_queue_get_first(scheduler_state_at_ready(state, level))) {
      leave_queue(thread);
      return thread;
    }
    scheduler_state_set_occupied(state, scheduler_state_get_occupied(state) & ~(1U << level));
  }
  return nullptr;
}

uint32_t priority_slice(const Thread* thread) {
  constexpr u32 kStepsPerPriority = 2000;
  return level_of(thread) == 0 ? kStepsPerPriority * threads_thread_get_priority(thread) : 0;
}

void priority_enqueue(Queue* queue, Thread* thread) {
  Thread* behind = nullptr;
  for (Thread* other = threads_queue_get_last(queue);
       other != nullptr && threads_thread_get_priority(other) < threads_thread_get_priority(thread);
       other = threads_thread_get_ahead(other)) {
    behind = other;
  }
  insert(queue, thread, behind);
}

// A change passes down the chain of owners. Round a deadlock it ends where nothing changes.
void priority_reconsider(Thread* thread) {
  while (thread != nullptr && due_priority(thread) != threads_thread_get_priority(thread)) {
    threads_thread_set_priority(thread, due_priority(thread));
    machine().must_reschedule = true;
    Queue* queue = threads_thread_get_queue(thread);
    const threads_status_t status = threads_thread_get_status(thread);
    if (queue != nullptr) {
      leave_queue(thread);
      status == threads_status_READY ? priority_add(thread, false)
                                     : priority_enqueue(queue, thread);
    }
    if (status != threads_status_BLOCKED) {
      return;
    }
    Thread* owner = threads_monitor_get_owner(threads_thread_get_awaited(thread));
    if (owner == nullptr) {
      // It must not wait for a claimant that may now be less urgent.
      leave_queue(thread);
      contend(thread);
    }
    thread = owner;
  }
}
