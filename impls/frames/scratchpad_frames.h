#ifndef SDEVM_SCRATCHPAD_FRAMES_H
#define SDEVM_SCRATCHPAD_FRAMES_H

#include "frames_private.h"
#include "sdevm.h"

[[gnu::cold]] void scratchpad_record(sdevm_frame_event event, uint32_t value);
[[gnu::cold]] threads_frame_t* scratchpad_pop_first(uint32_t distance);

static inline void scratchpad_called(frames_state_t* frames, uint32_t bytes) {
  ++*frames_state_get_counter(frames);
  if (frames_state_get_is_recording(frames)) {
    scratchpad_record(SDEVM_FRAME_CALL, bytes);
  }
}

static inline threads_frame_t* scratchpad_pop(frames_state_t* frames, threads_frame_t* frame,
                                              uint32_t distance) {
  if (frames_state_get_is_recording(frames)) {
    scratchpad_record(SDEVM_FRAME_RETURN, 0);
  }
  if (frame == frames_state_get_first(frames)) {
    return scratchpad_pop_first(distance);
  }
  return reinterpret_cast<threads_frame_t*>(reinterpret_cast<char*>(frame) - distance);
}

#endif
