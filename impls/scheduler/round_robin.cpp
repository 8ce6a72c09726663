#include "core/threads.hpp"

using namespace vm;

void round_robin_add(Thread* thread, bool keeps_turn) {
  Queue* ready = scheduler_state_at_ready(&machine().scheduler);
  insert(ready, thread, keeps_turn ? threads_queue_get_first(ready) : nullptr);
}

Thread* round_robin_take(bool collector_is_due) {
  Thread* thread = threads_queue_get_first(scheduler_state_at_ready(&machine().scheduler));
  if (thread == nullptr || collector_is_due) {
    return nullptr;
  }
  leave_queue(thread);
  return thread;
}

uint32_t round_robin_slice(const Thread* /*thread*/) {
  constexpr u32 kSteps = 10000;
  return kSteps;
}

void round_robin_enqueue(Queue* queue, Thread* thread) {
  insert(queue, thread);
}

void round_robin_reconsider(Thread* thread) {
  threads_thread_set_priority(thread, threads_thread_get_own_priority(thread));
}
