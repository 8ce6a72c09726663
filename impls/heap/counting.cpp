// A suspect is freed if its count is still 0 once the stacks are counted too. What that misses
// (cycles, stuck counts, suspects that found no room) is left to a trace, which counts anew.
#include "core/stack.hpp"
#include "gaps.hpp"

namespace vm {
namespace {

bool raise_slot(void* /*context*/, sde_slot slot) {
  counting_raise(sde_slot_get(slot));
  return true;
}

bool lower_slot(void* /*context*/, sde_slot slot) {
  counting_lower(sde_slot_get(slot));
  return true;
}

class Counter {
 public:
  Counter(Partition& partition, usize bytes)
      : gaps_(partition, bytes),
        suspects_(partition.take<Ref>(std::clamp<usize>(bytes / 256, 64, kMostSuspects))) {}

  void start() {
    gaps_.start();
    heap_state_set_next_suspect(&machine().heap, suspects_.data());
    heap_state_set_suspects_end(&machine().heap, suspects_.data() + suspects_.size());
  }

  usize used_bytes() const { return gaps_.used_bytes(); }

  heap_outcome_t refill(usize bytes) {
    const heap_state_t& heap = machine().heap;
    const bool is_stressed = machine().config.stress;
    if (is_stressed && ++stressed_refills_ % kRefillsBetweenTraces == 0) {
      trace();
    } else if (is_stressed || suspect_count() == suspects_.size()) {
      free_suspects();
    }
    // Under stress, what was just freed is used again at once, so that a wrong count shows.
    if (is_stressed) {
      gaps_.rewind();
    }
    if (bytes <= static_cast<usize>(heap.limit - heap.top) || gaps_.refill(bytes)) {
      return heap_outcome_ROOM;
    }
    free_suspects();
    if (gaps_.rewind() && gaps_.refill(bytes)) {
      return heap_outcome_ROOM;
    }
    trace();
    return gaps_.refill_anywhere(bytes) ? heap_outcome_ROOM : heap_outcome_FULL;
  }

  void trace() {
    stop_the_world("backup trace", [this] {
      gaps_.trace();
      heap_state_set_next_suspect(&machine().heap, suspects_.data());
      gaps_.for_each_object([](objects_object_t* object) {
        objects_object_set_marks_count(object, 0);
        objects_object_set_marks_is_suspect(object, false);
      });
      gaps_.for_each_object(
          [](objects_object_t* object) { visit_references(object, raise_slot, nullptr); });
      visit_roots(raise_slot, nullptr);
      visit_stacks(raise_slot, nullptr);
      forget_stacks();
    });
  }

 private:
  static constexpr usize kMostSuspects = 16384;
  static constexpr u32 kRefillsBetweenTraces = 64;

  usize suspect_count() const {
    return static_cast<usize>(heap_state_get_next_suspect(&machine().heap) - suspects_.data());
  }

  objects_object_t* take_suspect() {
    Ref* last = heap_state_get_next_suspect(&machine().heap) - 1;
    heap_state_set_next_suspect(&machine().heap, last);
    objects_object_t* object = locate(*last);
    objects_object_set_marks_is_suspect(object, false);
    return object;
  }

  // A deep stack must not keep the list full.
  void forget_stacks() {
    visit_stacks(lower_slot, nullptr);
    while (suspect_count() > suspects_.size() / 2) {
      take_suspect();
    }
  }

  [[gnu::flatten]] void free_suspects() {
    stop_the_world("counts", [this] {
      visit_stacks(raise_slot, nullptr);
      while (suspect_count() > 0) {
        if (objects_object_t* object = take_suspect();
            objects_object_get_marks_count(object) == 0) {
          visit_references(object, lower_slot, nullptr);
          gaps_.release(object);
        }
      }
      forget_stacks();
    });
  }

  Gaps gaps_;
  std::span<Ref> suspects_;
  u32 stressed_refills_ = 0;
};

}  // namespace
}  // namespace vm

using namespace vm;

size_t counting_footprint(size_t bytes) {
  return footprint_of<Counter>(bytes);
}

void counting_start(char* memory, size_t bytes) {
  start_collector<Counter>(memory, bytes);
}

heap_outcome_t counting_refill(size_t bytes, uint32_t* /*patience*/) {
  return collector_as<Counter>().refill(bytes);
}

heap_outcome_t counting_collect(uint32_t* /*patience*/) {
  collector_as<Counter>().trace();
  return heap_outcome_ROOM;
}

size_t counting_used_bytes(void) {
  return collector_as<Counter>().used_bytes();
}

const char* counting_name(void) {
  return "counting";
}
