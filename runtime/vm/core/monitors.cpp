#include "core/monitors.hpp"

#include <utility>

#include "core/memory.hpp"

namespace vm {
namespace {

// The link to the object's monitor, or the empty one at the end of its bucket.
VM_INLINE Monitor** link_to(Ref object) {
  const std::span<Monitor*> table = machine().monitors;
  Monitor** link = &table[identity_hash(object) & (table.size() - 1)];
  while (*link != nullptr && threads_monitor_get_object(*link).bits != object.bits) {
    link = threads_monitor_at_next(*link);
  }
  return link;
}

Monitor* new_monitor() {
  Machine& vm = machine();
  if (Monitor* spare = vm.spare_monitors) {
    vm.spare_monitors = threads_monitor_get_next(spare);
    threads_monitor_set_next(spare, nullptr);
    return spare;
  }
  ++vm.monitor_count;
  Monitor* monitor = threads_monitor_new(allocator_for(vm.memory));
  return monitor != nullptr && add_root(threads_monitor_object(monitor)) ? monitor : nullptr;
}

void retire(Monitor* monitor) {
  *link_to(threads_monitor_get_object(monitor)) = threads_monitor_get_next(monitor);
  threads_monitor_set_object(monitor, Ref{});
  threads_monitor_set_next(monitor, machine().spare_monitors);
  machine().spare_monitors = monitor;
}

void grant(Monitor* monitor, Thread* thread, u32 entries) {
  threads_monitor_set_owner(monitor, thread);
  threads_monitor_set_entries(monitor, entries);
  threads_monitor_set_next_owned(monitor, threads_thread_get_owned(thread));
  threads_thread_set_owned(thread, monitor);
  threads_thread_set_awaited(thread, nullptr);
  threads_thread_set_has_lost(thread, false);
}

void give_up(Monitor* monitor) {
  Thread* owner = threads_monitor_get_owner(monitor);
  Monitor** link = threads_thread_at_owned(owner);
  while (*link != monitor) {
    link = threads_monitor_at_next_owned(*link);
  }
  *link = threads_monitor_get_next_owned(monitor);
  threads_monitor_set_owner(monitor, nullptr);
  if (Thread* next = threads_queue_get_first(threads_monitor_at_entering(monitor))) {
    leave_queue(next);
    scheduler_reconsider(owner);
    if (threads_thread_get_status(owner) != threads_status_READY ||
        threads_thread_get_has_lost(next) ||
        threads_thread_get_priority(next) > threads_thread_get_priority(owner)) {
      contend(next);
    } else {
      threads_monitor_set_claimants(monitor, threads_monitor_get_claimants(monitor) + 1);
      make_ready(next);
    }
  } else if (threads_queue_get_first(threads_monitor_at_waiting(monitor)) == nullptr &&
             threads_monitor_get_claimants(monitor) == 0) {
    retire(monitor);
  }
}

}  // namespace

bool grow_monitor_table() {
  constexpr usize kFirstBuckets = 16;
  Machine& vm = machine();
  const usize size = std::max(kFirstBuckets, 4 * vm.monitors.size());
  Monitor** buckets = allocate<Monitor*>(size);
  if (buckets == nullptr) {
    return false;
  }
  for (Monitor* monitor : std::exchange(vm.monitors, {buckets, size})) {
    while (monitor != nullptr) {
      *link_to(threads_monitor_get_object(monitor)) = monitor;
      monitor = std::exchange(*threads_monitor_at_next(monitor), nullptr);
    }
  }
  return true;
}

bool enter_monitor(Ref object) {
  const Machine& vm = machine();
  if (vm.spare_monitors == nullptr && vm.monitor_count > 4 * vm.monitors.size() &&
      *link_to(object) == nullptr && !grow_monitor_table()) {
    return false;
  }
  Thread* thread = machine().thread;
  Monitor** link = link_to(object);
  if (*link == nullptr) {
    *link = new_monitor();
    if (*link == nullptr) {
      return false;
    }
    threads_monitor_set_object(*link, object);
  }
  Monitor* monitor = *link;
  const Thread* owner = threads_monitor_get_owner(monitor);
  if (owner == nullptr) {
    grant(monitor, thread, 1);
  } else if (owner == thread) {
    threads_monitor_set_entries(monitor, threads_monitor_get_entries(monitor) + 1);
  } else {
    threads_thread_set_awaited(thread, monitor);
    threads_thread_set_entries(thread, 1);
    contend(thread);
  }
  return true;
}

bool try_enter_monitor(Ref object) {
  if (is_null(object)) {
    return false;
  }
  const Monitor* monitor = *link_to(object);
  const Thread* owner = monitor != nullptr ? threads_monitor_get_owner(monitor) : nullptr;
  const bool is_free = owner == nullptr || owner == machine().thread;
  return is_free && (monitor != nullptr || machine().spare_monitors != nullptr) &&
         enter_monitor(object);
}

bool try_exit_monitor(Ref object) {
  Monitor* newest = threads_thread_get_owned(machine().thread);
  if (newest == nullptr || threads_monitor_get_object(newest).bits != object.bits ||
      threads_queue_get_first(threads_monitor_at_entering(newest)) != nullptr) {
    return false;
  }
  exit_monitor(newest);
  return true;
}

Monitor* owned_monitor(Ref object) {
  Monitor* monitor = *link_to(object);
  const bool is_owned =
      monitor != nullptr && threads_monitor_get_owner(monitor) == machine().thread;
  return is_owned ? monitor : nullptr;
}

void exit_monitor(Monitor* monitor) {
  threads_monitor_set_entries(monitor, threads_monitor_get_entries(monitor) - 1);
  if (threads_monitor_get_entries(monitor) == 0) {
    give_up(monitor);
  }
}

void wait_in(Monitor* monitor, i64 deadline) {
  Thread* thread = machine().thread;
  threads_thread_set_awaited(thread, monitor);
  threads_thread_set_entries(thread, threads_monitor_get_entries(monitor));
  suspend(deadline, true);
  scheduler_enqueue(threads_monitor_at_waiting(monitor), thread);
  give_up(monitor);
}

void contend(Thread* thread) {
  Monitor* monitor = threads_thread_get_awaited(thread);
  if (Thread* owner = threads_monitor_get_owner(monitor)) {
    threads_thread_set_status(thread, threads_status_BLOCKED);
    scheduler_enqueue(threads_monitor_at_entering(monitor), thread);
    scheduler_reconsider(owner);
    machine().must_reschedule = true;
  } else {
    grant(monitor, thread, threads_thread_get_entries(thread));
    make_ready(thread);
  }
}

bool claim_monitor(Thread* thread) {
  Monitor* monitor = threads_thread_get_awaited(thread);
  threads_monitor_set_claimants(monitor, threads_monitor_get_claimants(monitor) - 1);
  if (threads_monitor_get_owner(monitor) != nullptr) {
    threads_thread_set_has_lost(thread, true);
    contend(thread);
    return false;
  }
  grant(monitor, thread, threads_thread_get_entries(thread));
  return true;
}

void abandon_monitors(Thread* thread) {
  while (Monitor* monitor = threads_thread_get_owned(thread)) {
    give_up(monitor);
  }
}

}  // namespace vm
