// A collection marks what was reachable when it began, and then compacts, in steps between which
// any thread may run.
//
// The invariant: no thread holds a reference that marking can miss. Heap cells and roots tell the
// barrier of what they lose; a frame is scanned before it runs; and new objects are black.
#include "core/threads.hpp"
#include "handle_space.hpp"
#include "marker.hpp"

namespace vm {
namespace {

struct HeaderMarks {
  const HandleSpace* space;

  VM_INLINE static bool mark(Ref reference) {
    objects_object_t* object = locate(reference);
    const bool black = heap_state_get_black(&machine().heap);
    const bool was_white = objects_object_get_marks_colour(object) != black;
    objects_object_set_marks_colour(object, black);
    return was_white;
  }

  static void scan(Ref /*reference*/, const objects_object_t* /*object*/) {}

  // From the end of the table, which stays where it is.
  Ref next_marked(usize& place) const {
    const auto handle = static_cast<u32>(space->end_handle() - ++place);
    const objects_object_t* object = space->object_of(handle);
    const bool is_marked = object != nullptr && objects_object_get_marks_colour(object) ==
                                                    heap_state_get_black(&machine().heap);
    return is_marked ? reference_from(handle) : Ref{};
  }

  bool is_past_end(usize place) const {
    return place >= space->end_handle() - space->first_handle();
  }
};

class Incremental {
 public:
  Incremental(Partition& partition, usize bytes)
      : space_(partition, bytes),
        marker_({&space_}, partition.take<Ref>(mark_stack_length(bytes))) {}

  void start() {
    space_.start();
    set_trigger(0);
  }

  HandleSpace& space() { return space_; }
  void shade(Ref reference) { marker_.shade(reference); }

  bool has_work(bool is_due) const {
    return finished_ < wanted_ || (phase_ != Phase::idle && (!is_due || debt_ > 0));
  }

  heap_outcome_t refill(usize bytes, u32& patience) {
    if (machine().config.stress) {
      step();
    }
    if (!space_.fits(bytes, space_.used())) {
      return starve(bytes, patience);
    }
    if (must_leave_reserve(bytes) && collect(patience) == heap_outcome_WAIT) {
      return heap_outcome_WAIT;
    }
    const usize added = space_.prepare(bytes);
    if (phase_ != Phase::idle && !machine().config.stress) {
      debt_ += static_cast<i64>(added) * units_per_kilobyte_ / 1024 + 1;
      machine().must_reschedule = machine().must_reschedule || debt_ > 0;
    } else if (phase_ == Phase::idle && space_.used() >= trigger_) {
      begin();
    }
    return space_.is_prepared(bytes) ? heap_outcome_ROOM : heap_outcome_PROGRESS;
  }

  // Waits for a collection that begins after the first call.
  heap_outcome_t collect(u32& patience) {
    patience = patience != 0 ? patience : begun_ + 1;
    wanted_ = std::max(wanted_, patience);
    return finished_ >= patience ? heap_outcome_ROOM : heap_outcome_WAIT;
  }

  void step() {
    report_.pause();
    const usize budget = machine().config.stress ? kStressedBudget : platform_stride() / 4;
    debt_ -= static_cast<i64>(budget);
    const bool is_over = advance(budget);
    report_.resume();
    if (is_over) {
      phase_ = Phase::idle;
      finished_ = begun_;
      set_trigger(space_.used());
      report_.send(incremental_name(), used_before_, space_.used());
      wake_heap_waiters();
    }
  }

  void adopt(Thread* thread) const {
    threads_thread_set_heap_collection(thread, begun_);
    threads_thread_set_heap_floor(thread, 0);
  }

  void scan_newest(Thread* thread) {
    if (threads_thread_get_heap_collection(thread) != begun_) {
      threads_thread_set_heap_collection(thread, begun_);
      scan(Activation::newest(thread));
    }
  }

  void scan_caller(Thread* thread) {
    scan(Activation::caller_of(thread, threads_thread_get_heap_floor(thread)));
  }

 private:
  enum class Phase : u8 { idle, roots, stacks, marking, sliding, trimming };

  // A unit is about the work for one object or one element.
  static constexpr usize kUnitsPerFrame = 8;
  static constexpr usize kBytesPerUnit = 8;
  static constexpr usize kStressedBudget = 16;

  // The heap may grow with what was marked, and not with the new objects that were merely kept.
  void set_trigger(usize used) {
    const usize live = space_.surviving_bytes();
    const usize growth = allowance(live, space_.size()) - live;
    trigger_ = used + std::min(growth, space_.size() - used) / 4 * 3;
    reserve_ = (space_.size() - used) / 8;
  }

  // The end of the free memory is for real-time threads, so that they need not wait for the
  // collector. An ordinary thread gets it only after a whole collection.
  bool must_leave_reserve(usize bytes) const {
    const Thread* thread = machine().thread;
    return !space_.fits(bytes, space_.used() + reserve_) && thread != nullptr &&
           threads_thread_get_priority(thread) <= scheduler_GREATEST_ORDINARY;
  }

  // Objects that were made during the last collection may be garbage by now, so the heap is full
  // only if the ones that it marked leave no room.
  heap_outcome_t starve(usize bytes, u32& patience) {
    if (!space_.fits(bytes, 0)) {
      return heap_outcome_FULL;
    }
    if (collect(patience) == heap_outcome_WAIT) {
      return heap_outcome_WAIT;
    }
    if (!space_.fits(bytes, survivors_)) {
      return heap_outcome_FULL;
    }
    patience = 0;
    return collect(patience);
  }

  void begin() {
    Machine& vm = machine();
    ++begun_;
    phase_ = Phase::roots;
    heap_state_set_black(&vm.heap, !heap_state_get_black(&vm.heap));
    heap_state_set_is_marking(&vm.heap, true);
    root_ = vm.newest_root;
    thread_ = vm.newest_thread;
    used_before_ = space_.used();
    space_.note_top();
    // The pace at which it ends well before the heap is full.
    const usize room = std::min(space_.size() - used_before_, used_before_) / 2 + 1;
    units_per_kilobyte_ = static_cast<i64>(u64{used_before_} * 1024 / kBytesPerUnit / room);
    debt_ = 0;
    if (vm.thread != nullptr) {
      scan_newest(vm.thread);
    }
  }

  void scan(const Activation& activation) {
    threads_thread_set_heap_floor(activation.thread, activation.position);
    visit_frame(activation, Marker<HeaderMarks>::visit, &marker_);
  }

  bool scan_roots(usize budget) {
    for (; budget > 0 && root_ != 0; --budget) {
      root_ = visit_root(root_, Marker<HeaderMarks>::visit, &marker_);
    }
    return root_ == 0;
  }

  bool scan_stacks(usize budget) {
    for (usize spent = 0; spent < budget && thread_ != nullptr; spent += kUnitsPerFrame) {
      const bool is_absent = threads_thread_get_status(thread_) == threads_status_ABSENT;
      if (!is_absent && threads_thread_get_heap_collection(thread_) != begun_) {
        scan_newest(thread_);
      } else if (!is_absent && threads_thread_get_heap_floor(thread_) != 0) {
        scan_caller(thread_);
      } else {
        thread_ = threads_thread_get_older(thread_);
      }
    }
    return thread_ == nullptr;
  }

  // Gives true at the end of the collection.
  bool advance(usize budget) {
    switch (phase_) {
      case Phase::idle:
        begin();
        break;
      case Phase::roots:
        phase_ = scan_roots(budget) ? Phase::stacks : phase_;
        break;
      case Phase::stacks:
        phase_ = scan_stacks(budget) ? Phase::marking : phase_;
        break;
      case Phase::marking:
        if (marker_.advance(budget)) {
          heap_state_set_is_marking(&machine().heap, false);
          space_.start_sliding();
          phase_ = Phase::sliding;
        }
        break;
      case Phase::sliding:
        if (space_.slide(budget)) {
          // Only a collection that is waited for need give back all that it can.
          if (wanted_ < begun_) {
            return note_survivors();
          }
          space_.start_trimming();
          phase_ = Phase::trimming;
        }
        break;
      case Phase::trimming:
        return space_.trim(2 * budget) && note_survivors();
    }
    return false;
  }

  bool note_survivors() {
    survivors_ = space_.surviving_bytes() + space_.table_bytes();
    return true;
  }

  HandleSpace space_;
  Marker<HeaderMarks> marker_;
  Phase phase_ = Phase::idle;
  // Counts of collections; the last is the one that some thread waits for.
  u32 begun_ = 0;
  u32 finished_ = 0;
  u32 wanted_ = 0;
  u32 root_ = 0;
  Thread* thread_ = nullptr;
  usize trigger_ = 0;
  usize reserve_ = 0;
  usize used_before_ = 0;
  usize survivors_ = 0;
  // The work that allocation has earned and that is not yet done.
  i64 debt_ = 0;
  i64 units_per_kilobyte_ = 0;
  Report report_;
};

Incremental& incremental() {
  return collector_as<Incremental>();
}

}  // namespace
}  // namespace vm

using namespace vm;

size_t incremental_footprint(size_t bytes) {
  return footprint_of<Incremental>(bytes);
}

void incremental_start(char* memory, size_t bytes) {
  start_collector<Incremental>(memory, bytes);
}

heap_outcome_t incremental_refill(size_t bytes, uint32_t* patience) {
  return incremental().refill(bytes, *patience);
}

heap_outcome_t incremental_collect(uint32_t* patience) {
  return incremental().collect(*patience);
}

size_t incremental_used_bytes(void) {
  return incremental().space().used();
}

const char* incremental_name(void) {
  return "incremental";
}

bool incremental_has_work(bool is_due) {
  return incremental().has_work(is_due);
}

void incremental_step(void) {
  incremental().step();
}

void incremental_adopt(Thread* thread) {
  incremental().adopt(thread);
}

void incremental_resuming(Thread* thread) {
  incremental().scan_newest(thread);
}

void incremental_shade(Ref reference) {
  incremental().shade(reference);
}

void incremental_scan_caller(Thread* thread) {
  incremental().scan_caller(thread);
}

void incremental_move_on(void) {
  incremental().space().move_on();
}
