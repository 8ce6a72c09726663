#ifndef SDEVM_STACK_FRAMES_H
#define SDEVM_STACK_FRAMES_H

#include "frames_private.h"

static inline void stack_ignore(threads_thread_t* /*thread*/) {}

static inline void stack_called(frames_state_t* /*frames*/, uint32_t /*bytes*/) {}

static inline threads_frame_t* stack_pop(frames_state_t* /*frames*/, threads_frame_t* frame,
                                         uint32_t distance) {
  return reinterpret_cast<threads_frame_t*>(reinterpret_cast<char*>(frame) - distance);
}

static inline threads_frame_t* stack_at(threads_thread_t* thread, uint32_t position) {
  return reinterpret_cast<threads_frame_t*>(threads_thread_stack(thread, position));
}

#endif
