// The life of a thread: its queues, its waits and what ends them.
#pragma once

#include "core/objects.hpp"

namespace vm {

inline constexpr u8 kNormalPriority = 5;

// Before `behind`, or last if that is NULL.
void insert(Queue* queue, Thread* thread, Thread* behind = nullptr);
// From whichever queue it is in.
void leave_queue(Thread* thread);

// Ready to run a trap's method, whose arguments are two slots. NULL if it fails. Its stack is
// of the machine's size, unless `stack_bytes` is more.
Thread* start_thread(Trap entry, u32 first, u32 second, u8 priority, bool is_daemon,
                     u32 stack_bytes = 0);
void end_thread(Thread* thread);

void make_ready(Thread* thread);
// Queues a thread that has taken so many more steps: first among its equals if its slice has more.
void resume_turn(Thread* thread, u32 steps);
// The running thread waits until `wake`, or until the deadline.
void suspend(i64 deadline, bool is_interruptible);
void cancel_deadline(Thread* thread);
// Ends a wait. One in a monitor goes on as a wait for that monitor.
void wake(Thread* thread);
void wake_all(Queue* queue);
void wake_heap_waiters();
void wake_sleepers();

// The running thread waits until every other is a daemon.
void await_others();

void release(Thread* thread, u32 count);
void listen(Thread* thread, u32 events);
void deliver_events();

inline objects_task_t* task_of(Thread* thread) {
  const Ref task = threads_thread_get_task(thread);
  return is_null(task) ? nullptr : locate<objects_task_t>(task);
}

}  // namespace vm
