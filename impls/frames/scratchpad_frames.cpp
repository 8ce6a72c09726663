// A frame is in its thread's stack, unless the thread's ring holds it and is in the scratchpad.
#include <algorithm>
#include <cstring>
#include <new>
#include <numeric>
#include <span>

#include "core/errors.hpp"
#include "core/memory.hpp"
#include "core/stack.hpp"
#include "ring.hpp"
#include "sde_threads_private.h"

using namespace vm;

namespace {

static_assert(sizeof(Ring) == 20 && alignof(Ring) == 4, "scratchpad.imp keeps room for a Ring");

enum class Copy : u8 { in, out };

frames_state_t* state() {
  return &machine().frames;
}

sdevm_scratchpad& settings() {
  return *static_cast<sdevm_scratchpad*>(frames_state_get_settings(state()));
}

Ring& ring_of(Thread* thread) {
  return *reinterpret_cast<Ring*>(threads_thread_frames_ring(thread));
}

threads_frame_t* frame_in_ring(Thread* thread, u32 position) {
  void* address = frames_state_get_memory(state()) + threads_thread_get_frames_start(thread) +
                  ring_of(thread).offset_of(position);
  return static_cast<threads_frame_t*>(address);
}

u32 bytes_of(const threads_frame_t* frame) {
  return Body{threads_frame_get_body(frame)}.frame_bytes();
}

// The bytes lie in one segment.
void transfer(Thread* thread, u32 position, u32 bytes, Copy direction) {
  void* fast = frame_in_ring(thread, position);
  void* slow = frame_in_stack(thread, position);
  std::memcpy(direction == Copy::in ? fast : slow, direction == Copy::in ? slow : fast, bytes);
  settings().bytes_copied += bytes;
}

void transfer_ring(Thread* thread, Copy direction) {
  const Ring& ring = ring_of(thread);
  const u32 top = threads_thread_get_top(thread);
  if (ring.holds(top)) {
    const u32 end = top + bytes_of(scratchpad_at(thread, top));
    transfer(thread, ring.low(), ring.split() - ring.low(), direction);
    transfer(thread, ring.split(), end - ring.split(), direction);
  }
}

void take_shared_part(Thread* thread) {
  if (Thread* tenant = frames_state_get_tenant(state())) {
    transfer_ring(tenant, Copy::out);
  }
  if (threads_thread_get_frames_has_frames(thread)) {
    transfer_ring(thread, Copy::in);
  }
  frames_state_set_tenant(state(), thread);
}

void give_number(Thread* thread) {
  const sdevm_scratchpad& pad = settings();
  const u32 number = frames_state_get_thread_count(state());
  frames_state_set_thread_count(state(), number + 1);
  const bool is_sharing = number >= pad.partition_count || pad.partitions[number] == 0;
  const u32 start = is_sharing ? frames_state_get_shared_start(state())
                               : std::accumulate(pad.partitions, pad.partitions + number, u32{0});
  new (&ring_of(thread))
      Ring(is_sharing ? static_cast<u32>(pad.bytes) - start : pad.partitions[number]);
  threads_thread_set_frames_start(thread, start);
  threads_thread_set_frames_number(thread, number);
  threads_thread_set_frames_has_number(thread, true);
  threads_thread_set_frames_is_sharing(thread, is_sharing);
}

// Tells the interpreter where the running thread's newest segment lies.
void publish(Thread* thread) {
  const Ring& ring = ring_of(thread);
  frames_state_t* frames = state();
  threads_frame_t* first = scratchpad_at(thread, ring.split());
  frames->origin = reinterpret_cast<usize>(first) - ring.split();
  frames->limit = frames->origin + std::min(ring.reach(), usable_stack(thread));
  frames_state_set_first(frames, first);
  frames_state_set_counter(
      frames, ring.holds(ring.split()) ? &settings().frames_inside : &settings().frames_outside);
}

const char* find_fault(const sdevm_scratchpad& pad) {
  if (pad.bytes > kMostStackBytes) {
    return "a scratchpad takes at most 1 GB";
  }
  u64 total = 0;
  usize low_bits = reinterpret_cast<usize>(pad.memory) | pad.bytes;
  for (const u32 bytes : std::span(pad.partitions, pad.partition_count)) {
    total += bytes;
    low_bits |= bytes;
  }
  if (low_bits % kSlotBytes != 0) {
    return "a scratchpad's address, size and partitions must be multiples of 4";
  }
  return total > pad.bytes ? "the partitions are larger than the scratchpad" : nullptr;
}

}  // namespace

bool scratchpad_start(void) {
  Machine& vm = machine();
  sdevm_scratchpad* pad = vm.config.scratchpad;
  if (pad == nullptr) {
    void* room = allocate_untouched(vm.memory, sizeof *pad, alignof(sdevm_scratchpad));
    if (room == nullptr) {
      return false;
    }
    pad = new (room) sdevm_scratchpad();
    pad->bytes = SDEVM_SCRATCHPAD_BYTES;
  }
  if (const char* fault = find_fault(*pad)) {
    return fail(Trap::misuse, fault);
  }
  void* memory =
      pad->memory != nullptr ? pad->memory : allocate_untouched(vm.memory, pad->bytes, kSlotBytes);
  frames_state_set_memory(state(), static_cast<char*>(memory));
  frames_state_set_settings(state(), pad);
  frames_state_set_shared_start(
      state(), std::accumulate(pad->partitions, pad->partitions + pad->partition_count, u32{0}));
  frames_state_set_is_recording(state(), pad->record != nullptr);
  return memory != nullptr;
}

void scratchpad_record(sdevm_frame_event event, uint32_t value) {
  if (settings().record != nullptr) {
    settings().record(settings().context, event, value);
  }
}

void scratchpad_enter(Thread* thread) {
  if (!threads_thread_get_frames_has_number(thread)) {
    give_number(thread);
  }
  if (thread != frames_state_get_running(state())) {
    frames_state_set_running(state(), thread);
    scratchpad_record(SDEVM_FRAME_SWITCH, threads_thread_get_frames_number(thread));
  }
  if (threads_thread_get_frames_is_sharing(thread) && thread != frames_state_get_tenant(state())) {
    take_shared_part(thread);
  }
  if (threads_thread_get_frames_has_frames(thread)) {
    publish(thread);
  } else {
    threads_thread_set_frames_has_frames(thread, true);
    scratchpad_pushed(thread);
  }
}

void scratchpad_pushed(Thread* thread) {
  const u32 position = threads_thread_get_top(thread);
  const threads_frame_t* built = frame_in_stack(thread, position);
  const u32 bytes = bytes_of(built);
  ring_of(thread).push(position, bytes, [thread](u32 oldest) {
    const u32 oldest_bytes = bytes_of(frame_in_ring(thread, oldest));
    transfer(thread, oldest, oldest_bytes, Copy::out);
    return oldest_bytes;
  });
  if (ring_of(thread).holds(position)) {
    std::memcpy(frame_in_ring(thread, position), built, bytes);
  }
  publish(thread);
  scratchpad_called(state(), bytes);
}

threads_frame_t* scratchpad_pop_first(uint32_t distance) {
  Thread* thread = machine().thread;
  Ring& ring = ring_of(thread);
  const u32 caller = ring.split() - distance;
  if (ring.pop_first(distance)) {
    transfer(thread, caller, distance, Copy::in);
  }
  publish(thread);
  return scratchpad_at(thread, caller);
}

threads_frame_t* scratchpad_at(Thread* thread, uint32_t position) {
  const bool is_away =
      !threads_thread_get_frames_has_frames(thread) ||
      (threads_thread_get_frames_is_sharing(thread) && thread != frames_state_get_tenant(state()));
  return !is_away && ring_of(thread).holds(position) ? frame_in_ring(thread, position)
                                                     : frame_in_stack(thread, position);
}

void scratchpad_ended(Thread* thread) {
  if (threads_thread_get_frames_has_frames(thread)) {
    scratchpad_record(SDEVM_FRAME_END, threads_thread_get_frames_number(thread));
  }
  threads_thread_set_frames_has_frames(thread, false);
  if (thread == frames_state_get_tenant(state())) {
    frames_state_set_tenant(state(), nullptr);
  }
}
