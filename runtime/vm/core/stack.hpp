// Frames: their slots, the way from one to its caller, and the references that they hold.
#pragma once

#include <type_traits>

#include "core/objects.hpp"

namespace vm {

inline constexpr u32 kSlotBytes = threads_slot_SIZEOF;

// What an instruction calls the slot with that index.
constexpr u32 slot_at(u32 index) {
  return threads_frame_SIZEOF + index * kSlotBytes;
}

struct Slots {
  threads_frame_t* frame;

  VM_INLINE void* address(u32 slot) const { return reinterpret_cast<char*>(frame) + slot; }

  template <typename Value>
  VM_INLINE Value get(u32 slot) const {
    if constexpr (std::is_same_v<Value, Ref>) {
      return reference_from(static_cast<u32>(get<i32>(slot)));
    } else if constexpr (std::is_same_v<Value, float>) {
      return threads_slot_get_real(address(slot));
    } else if constexpr (std::is_same_v<Value, double>) {
      return objects_wide_get_real(address(slot));
    } else if constexpr (std::is_same_v<Value, i64>) {
      return objects_wide_get_integer(address(slot));
    } else {
      return static_cast<Value>(threads_slot_get_integer(address(slot)));
    }
  }

  template <typename Value>
  VM_INLINE void set(u32 slot, Value value) const {
    if constexpr (std::is_same_v<Value, Ref>) {
      set(slot, value.bits);
    } else if constexpr (std::is_same_v<Value, float>) {
      threads_slot_set_real(address(slot), value);
    } else if constexpr (std::is_same_v<Value, double>) {
      objects_wide_set_real(address(slot), value);
    } else if constexpr (std::is_same_v<Value, i64>) {
      objects_wide_set_integer(address(slot), value);
    } else {
      threads_slot_set_integer(address(slot), static_cast<i32>(value));
    }
  }
};

// A frame of a thread that is not being interpreted.
struct Activation {
  Thread* thread;
  u32 position;
  // The offset of some byte of the instruction that it stands at.
  u32 instruction;

  static Activation newest(Thread* thread) {
    return {thread, threads_thread_get_top(thread), threads_thread_get_resume(thread)};
  }

  // The position is not that of the thread's first frame.
  static Activation caller_of(Thread* thread, u32 position);

  Activation caller() const { return caller_of(thread, position); }
  Slots slots() const { return {frames_at(thread, position)}; }
  Body body() const { return {threads_frame_get_body(frames_at(thread, position))}; }
};

// The bytes of its stack that a thread may use now.
inline u32 usable_stack(const Thread* thread) {
  const bool has_reserve = threads_thread_get_emergency(thread) != 0;
  return threads_thread_get_stack_bytes(thread) - (has_reserve ? 0 : kStackReserve);
}

inline threads_frame_t* frame_in_stack(Thread* thread, u32 position) {
  return reinterpret_cast<threads_frame_t*>(threads_thread_stack(thread, position));
}

// 0 if the class file does not say.
u32 line_at(Body body, u32 instruction);

void visit_frame(const Activation& activation, sde_visitor visit, void* context);
void visit_stacks(sde_visitor visit, void* context);

// The cells outside the heap and the stacks. Unlike slots, they are written through the barrier.
// Visits one, and gives the next root; the first is the machine's `newest_root`, and 0 the end.
u32 visit_root(u32 root, sde_visitor visit, void* context);
void visit_roots(sde_visitor visit, void* context);

}  // namespace vm
