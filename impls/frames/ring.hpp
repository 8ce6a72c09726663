// Which of a thread's frames lie in its part of the scratchpad, and where. It moves nothing itself,
// so the machine and the replay of a recorded run share it.
#pragma once

#include "core/basics.hpp"

namespace vm {

// The frames from position `low` up are resident, each in one piece. Those from `split` up are the
// newest segment. Any below it are the older segment, and then the newest starts at offset 0 and
// grows towards them. A newest frame that is too large runs in the stack: `split` is its position
// and `low` its end. A position plus its segment's origin is its offset, modulo 2^32.
class Ring {
 public:
  explicit Ring(u32 bytes) : bytes_(bytes) {}

  u32 bytes() const { return bytes_; }
  u32 low() const { return low_; }
  u32 split() const { return split_; }
  bool holds(u32 position) const { return position >= low_; }
  u32 offset_of(u32 position) const { return position + (position < split_ ? older_ : origin_); }

  // A new frame that ends at or below this position changes nothing here.
  u32 reach() const {
    if (low_ > split_) {
      return low_;
    }
    return (low_ < split_ ? offset_of(low_) : bytes_) - origin_;
  }

  // Makes room for a new frame. `write_out` is given the oldest's position, and gives its size.
  template <typename WriteOut>
  void push(u32 position, u32 frame_bytes, WriteOut write_out) {
    if (position == 0 || low_ > split_ || frame_bytes > bytes_) {
      while (low_ < position) {
        low_ += write_out(low_);
      }
      restart(position, frame_bytes);
      return;
    }
    while (position + frame_bytes > reach()) {
      if (low_ < split_) {
        low_ += write_out(low_);
      } else {
        older_ = origin_;
        start_segment(position);
      }
    }
  }

  // The frame at `split` has ended. Gives whether its caller must now be read back.
  bool pop_first(u32 caller_bytes) {
    if (low_ < split_) {
      origin_ = older_;
      split_ = low_;
      return false;
    }
    restart(split_ - caller_bytes, caller_bytes);
    return holds(split_);
  }

 private:
  void start_segment(u32 position) {
    split_ = position;
    origin_ = 0 - position;
  }

  void restart(u32 position, u32 frame_bytes) {
    start_segment(position);
    if (bytes_ == 0) {
      // No frame will ever fit, so calls need not stop to ask.
      low_ = UINT32_MAX;
    } else {
      low_ = frame_bytes <= bytes_ ? position : position + frame_bytes;
    }
  }

  u32 bytes_;
  u32 low_ = 0;
  u32 split_ = 0;
  u32 origin_ = 0;
  u32 older_ = 0;
};

}  // namespace vm
