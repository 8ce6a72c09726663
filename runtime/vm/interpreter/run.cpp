#include "interpreter/run.hpp"

#include <algorithm>
#include <utility>

#include "core/monitors.hpp"
#include "interpreter/requests.hpp"

namespace vm {
namespace {

// Without an alarm, the clock is read this often while some thread has a deadline.
constexpr u32 kStepsBetweenLooks = 250;
constexpr u32 kLongestTurn = 100000;
constexpr i64 kLongestSleep = i64{3600} * 1000000000;
constexpr u32 kCollectorStep = 20;

void take_turn(Thread* thread, u64 most_steps) {
  if (threads_thread_get_awaited(thread) != nullptr && !claim_monitor(thread)) {
    return;
  }
  Machine& vm = machine();
  const u32 slice = scheduler_slice(thread);
  u32 steps =
      slice != 0 ? slice - std::min(threads_thread_get_spent(thread), slice - 1) : kLongestTurn;
  if (vm.first_sleeper != nullptr && vm.config.alarm == nullptr) {
    steps = std::min(steps, kStepsBetweenLooks);
  }
  vm.fuel = vm.fuel_given = static_cast<i32>(std::min<u64>(steps, most_steps));
  vm.thread = thread;
  vm.must_reschedule = false;
  frames_enter(thread);
  heap_resuming(thread);

  run_thread(vm);

  const auto used = static_cast<u32>(vm.fuel_given - vm.fuel);
  vm.steps += used;
  vm.fuel = vm.fuel_given = 0;
  vm.thread = nullptr;
  // One that has yielded is in its queue already.
  if (threads_thread_get_status(thread) == threads_status_READY &&
      threads_thread_get_queue(thread) == nullptr) {
    resume_turn(thread, used);
  }
  if (vm.call.thread == thread && threads_thread_get_status(thread) == threads_status_ABSENT) {
    vm.call.thread = nullptr;
  }
}

// With an alarm, no deadline passes unannounced.
bool must_read_clock() {
  Machine& vm = machine();
  return vm.config.alarm == nullptr || __atomic_exchange_n(&vm.is_woken, false, __ATOMIC_ACQUIRE);
}

sdevm_status idle() {
  Machine& vm = machine();
  const i64 deadline =
      vm.first_sleeper != nullptr ? threads_thread_get_deadline(vm.first_sleeper) : SDEVM_NEVER;
  if (vm.live_threads == 0 || (vm.config.idle == nullptr && deadline == SDEVM_NEVER)) {
    return SDEVM_IDLE;
  }
  if (vm.config.idle != nullptr) {
    vm.config.idle(vm.config.context, deadline);
  } else {
    platform_sleep(platform_clock() + std::min(deadline - now(), kLongestSleep));
  }
  // A sleep may have ended at the deadline without any alarm.
  __atomic_store_n(&vm.is_woken, true, __ATOMIC_RELAXED);
  return SDEVM_PAUSED;
}

}  // namespace

sdevm_status run(u64 steps) {
  Machine& vm = machine();
  const u64 start = vm.steps;
  while (!vm.has_exited) {
    if (vm.call.thread == nullptr && vm.call.outcome != SDEVM_PAUSED) {
      return std::exchange(vm.call.outcome, SDEVM_PAUSED);
    }
    if (vm.steps - start >= steps) {
      return SDEVM_PAUSED;
    }
    __atomic_store_n(&vm.is_interrupted, false, __ATOMIC_SEQ_CST);
    deliver_events();
    if (must_read_clock() && vm.first_sleeper != nullptr) {
      wake_sleepers();
    }
    if (Thread* thread = scheduler_take(heap_has_work(true))) {
      take_turn(thread, steps - (vm.steps - start));
    } else if (heap_has_work(false)) {
      vm.steps += kCollectorStep;
      heap_step();
    } else {
      return idle();
    }
  }
  return SDEVM_EXITED;
}

}  // namespace vm
