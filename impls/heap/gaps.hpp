// A heap whose objects stay where they are. Its bitmap says which granules are taken, so the marks
// of a trace are at once its free list, and it is swept only as it is allocated from.
#pragma once

#include "bitmap.hpp"

namespace vm {

class Gaps {
 public:
  Gaps(Partition& partition, usize bytes);

  void start();
  usize used_bytes() const;

  // Makes the heap's buffer hold that much, from a gap that it has not yet passed.
  bool refill(usize bytes);
  // Likewise, but in any gap up to the end of the heap.
  bool refill_anywhere(usize bytes);

  void release(const objects_object_t* object);
  // Looks at the gaps from the start again. False if they are too few to be worth it.
  bool rewind();
  void trace();

  // Of every object, just after a trace.
  template <typename Visit>
  void for_each_object(Visit visit) const {
    const BitmapMarks marks = {bitmap_, reached_};
    for (usize place = 0; !marks.is_past_end(place);) {
      if (const Ref object = marks.next_marked(place); !is_null(object)) {
        visit(locate(object));
      }
    }
  }

 private:
  void give_back_buffer();
  void allow(usize granules);

  // These all count granules.
  usize size_;
  char* space_;
  Bitmap bitmap_;
  std::span<Ref> stack_;
  usize used_ = 0;
  // How far it may allocate before it collects, and how far it ever has.
  usize allowed_ = 0;
  usize reached_ = 0;
  // A large request has its own place, so that it does not pass over gaps that small ones can use.
  usize small_rover_ = 0;
  usize large_rover_ = 0;
};

}  // namespace vm
