// All the state of one machine.
#pragma once

#include <span>

#include "classes.h"
#include "code.h"
#include "core/basics.hpp"
#include "core/traps.hpp"
#include "dispatch.h"
#include "frames.h"
#include "heap.h"
#include "image.h"
#include "loader.h"
#include "machine.h"
#include "model.h"
#include "objects.h"
#include "platform.h"
#include "scheduler.h"
#include "sde_threads.h"
#include "sdevm.h"

namespace vm {

using Thread = threads_thread_t;
using Monitor = threads_monitor_t;
using Queue = threads_queue_t;
using Handle = threads_handle_t;

struct LoaderState;

// What lasts grows up from `low`, and scratch memory down from `high`.
struct Arena {
  char* low;
  char* high;
};

// A hash table of records, in two lists: the image's, and one that grows.
struct Table {
  u32 frozen;
  u32 growing;
  u32 count;
};

// The first failure since it was last cleared.
struct Error {
  Trap trap;
  u16 start;
  u16 length;
  // The name of the error's class, and from `start` its message.
  char text[384];
};

// The call that the host has started.
struct HostCall {
  Thread* thread;
  u32 method;
  sdevm_value* arguments;
  u32 capacity;
  // The chain of the references among them.
  Handle* handles;
  // SDEVM_PAUSED unless there is an end to report.
  sdevm_status outcome;
  sdevm_value result;
  Handle* result_handle;
};

// The host's native method that is running.
struct ForeignCall {
  bool is_running;
  // An error of the machine's that it is to throw.
  struct {
    Trap trap;
    u32 message;
  } thrown;
  Handle* handles;
  u32 thrown_constructor;
  Handle* thrown_message;
};

struct Machine : machine_state_t {
  // The running thread, and the steps that it has left before the scheduler looks again.
  Thread* thread;
  i32 fuel;
  i32 fuel_given;
  bool must_reschedule;
  bool has_exited;
  bool inherits_priority;
  u64 steps;

  sdevm_config config;
  Arena memory;
  // Both are `memory`, except in the pre-loader.
  Arena* record_arena;
  Arena* static_arena;
  Table symbols;
  Table class_table;
  u32 class_count;
  u32 class_capacity;
  u32 newest_root;
  LoaderState* loader;
  Error error;
  u32 hash_seed;

  Thread* newest_thread;
  u32 live_threads;
  u32 live_daemons;
  Queue spare_threads;
  Queue awaiting_heap;
  Queue awaiting_others;
  Thread* first_sleeper;
  Thread* last_sleeper;
  Thread* first_listener;
  // A hash table, whose size is a power of two.
  std::span<Monitor*> monitors;
  u32 monitor_count;
  Monitor* spare_monitors;
  // Shared with interrupt handlers: a bit and a count for each event that is yet to be delivered.
  u32 fired_events;
  u32 fired_counts[SDEVM_EVENT_COUNT];
  // Likewise: sdevm_wake has been called since the clock was read.
  bool is_woken;

  Handle* spare_handles;
  Handle* spare_error;
  HostCall call;
  ForeignCall foreign;
};

VM_INLINE Machine& machine() {
  return *static_cast<Machine*>(platform_current());
}

inline bool write_stream(i32 stream, Text bytes) {
  const sdevm_config& config = machine().config;
  return config.write != nullptr ? config.write(config.context, stream, bytes.data(), bytes.size())
                                 : platform_write(stream, bytes.data(), bytes.size());
}

inline i64 now() {
  const sdevm_config& config = machine().config;
  return config.clock != nullptr ? config.clock(config.context) : platform_clock();
}

}  // namespace vm
