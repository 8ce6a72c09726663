// Live objects slide down in one pass. An object's new place is the count of live granules below
// it, which a table gives for each word of the bitmap.
#include <cstring>

#include "bitmap.hpp"
#include "marker.hpp"

namespace vm {
namespace {

class Compactor {
 public:
  Compactor(Partition& partition, usize bytes)
      : bytes_(bytes / kGranule * kGranule),
        space_(partition.take<char>(bytes_).data()),
        bitmap_(partition, bytes_ / kGranule),
        live_below_(partition.take<u32>(bytes_ / kGranule / Bitmap::kWordBits + 1).data()),
        stack_(partition.take<Ref>(mark_stack_length(bytes_))) {}

  void start() {
    machine().heap.origin = space_;
    resume_at(1);
  }

  usize used() const { return static_cast<usize>(machine().heap.top - space_); }

  heap_outcome_t refill(usize wanted) {
    if (machine().config.stress || wanted > allowed_ - used()) {
      collect();
      if (wanted > bytes_ - used()) {
        return heap_outcome_FULL;
      }
      allowed_ = allowance(used() + wanted, bytes_);
    }
    heap_state_t& heap = machine().heap;
    char* limit = heap.top + std::min(refill_bytes(wanted), allowed_ - used());
    std::fill(std::min(heap.limit, limit), limit, 0);
    heap.limit = limit;
    return heap_outcome_ROOM;
  }

  void collect() {
    stop_the_world("mark-compact", [this] {
      const usize end = used() / kGranule;
      mark_into(bitmap_, end, stack_);
      first_moved_ = bitmap_.find(0, end, false);
      const usize live = count_live(end);
      if (live > first_moved_) {
        visit_roots(forward, this);
        visit_stacks(forward, this);
        slide(end);
      }
      resume_at(live);
    });
  }

 private:
  void resume_at(usize granule) {
    machine().heap.top = machine().heap.limit = space_ + granule * kGranule;
    allowed_ = allowance(used(), bytes_);
  }

  usize count_live(usize end) {
    usize live = first_moved_ / Bitmap::kWordBits * Bitmap::kWordBits;
    for (usize index = live / Bitmap::kWordBits; index * Bitmap::kWordBits < end; ++index) {
      if (const Bitmap::Word word = bitmap_.word(index); word != 0) {
        live_below_[index] = static_cast<u32>(live);
        live += static_cast<usize>(std::popcount(word));
      }
    }
    return live;
  }

  VM_INLINE static bool forward(void* context, sde_slot slot) {
    const Compactor& self = *static_cast<Compactor*>(context);
    if (const auto granule = static_cast<usize>(sde_slot_bits(slot));
        granule >= self.first_moved_) {
      const usize index = granule / Bitmap::kWordBits;
      const Bitmap::Word below = (Bitmap::Word{1} << granule % Bitmap::kWordBits) - 1;
      const auto live = static_cast<u32>(std::popcount(self.bitmap_.word(index) & below));
      sde_slot_set_bits(slot, self.live_below_[index] + live);
    }
    return true;
  }

  // Each run of live objects has its references put right, and then moves as one block.
  [[gnu::flatten]] void slide(usize end) {
    char* to = space_ + kGranule;
    for (usize first = bitmap_.find(1, end, true); first < end;) {
      const usize last = bitmap_.find(first, end, false);
      char* run = space_ + first * kGranule;
      const usize bytes = (last - first) * kGranule;
      for (usize done = 0; done < bytes;) {
        auto* object = reinterpret_cast<objects_object_t*>(run + done);
        done += size_of(object);
        visit_references(object, forward, this);
      }
      if (to != run) {
        std::memmove(to, run, bytes);
      }
      to += bytes;
      first = bitmap_.find(last, end, true);
    }
  }

  usize bytes_;
  char* space_;
  Bitmap bitmap_;
  u32* live_below_;
  std::span<Ref> stack_;
  usize allowed_ = 0;
  // Every granule below it is live, and stays.
  usize first_moved_ = 0;
};

}  // namespace
}  // namespace vm

using namespace vm;

size_t compact_footprint(size_t bytes) {
  return footprint_of<Compactor>(bytes);
}

void compact_start(char* memory, size_t bytes) {
  start_collector<Compactor>(memory, bytes);
}

heap_outcome_t compact_refill(size_t bytes, uint32_t* /*patience*/) {
  return collector_as<Compactor>().refill(bytes);
}

heap_outcome_t compact_collect(uint32_t* /*patience*/) {
  collector_as<Compactor>().collect();
  return heap_outcome_ROOM;
}

size_t compact_used_bytes(void) {
  return collector_as<Compactor>().used();
}

const char* compact_name(void) {
  return "mark-compact";
}
