// What the collectors share beside the marker: their memory, their growth and their reports.
#pragma once

#include <algorithm>
#include <new>

#include "core/objects.hpp"
#include "heap_private.h"

namespace vm {

// Hands out a collector's memory in order. Without any, it only adds up the sizes.
class Partition {
 public:
  explicit Partition(char* memory = nullptr) : memory_(memory) {}

  template <typename Element>
  std::span<Element> take(usize count) {
    constexpr usize kAlignment = 16;
    char* start = memory_ != nullptr ? memory_ + used_ : nullptr;
    used_ += round_up(count * sizeof(Element), kAlignment);
    return {reinterpret_cast<Element*>(start), start != nullptr ? count : 0};
  }

  usize used() const { return used_; }

 private:
  char* memory_;
  usize used_ = 0;
};

// A collector takes its tables from a Partition as it is constructed, and touches none of them.
template <typename Collector>
usize footprint_of(usize bytes) {
  Partition partition;
  partition.take<Collector>(1);
  const Collector collector(partition, bytes);
  return partition.used();
}

template <typename Collector>
void start_collector(char* memory, usize bytes) {
  Partition partition(memory);
  void* own = partition.take<Collector>(1).data();
  auto* collector = new (own) Collector(partition, bytes);
  heap_state_set_collector(&machine().heap, collector);
  collector->start();
}

template <typename Collector>
Collector& collector_as() {
  return *static_cast<Collector*>(heap_state_get_collector(&machine().heap));
}

VM_INLINE usize size_of(const objects_object_t* object) {
  return round_up(objects_object_sizeof(object), kGranule);
}

// How far a heap may fill before its next collection, so that memory is touched only as needed.
inline usize allowance(usize live_bytes, usize heap_bytes) {
  constexpr usize kLeast = 2 << 20;
  constexpr usize kGrowth = 4;
  return live_bytes < heap_bytes / kGrowth ? std::min(heap_bytes, kGrowth * live_bytes + kLeast)
                                           : heap_bytes;
}

// How much to zero for a request: enough that the next ones find it in the cache.
inline usize refill_bytes(usize wanted) {
  return machine().config.stress ? wanted : std::max<usize>(wanted, 8 * platform_stride());
}

// Times the pauses of one collection, if the host listens.
class Report {
 public:
  void pause() { began_ = machine().config.collected != nullptr ? now() : 0; }

  void resume() {
    longest_ = machine().config.collected != nullptr ? std::max(longest_, now() - began_) : 0;
  }

  void send(const char* kind, usize bytes_before, usize bytes_after) {
    const sdevm_config& config = machine().config;
    const sdevm_collection collection = {kind, bytes_before, bytes_after, longest_};
    longest_ = 0;
    if (config.collected != nullptr) {
      config.collected(config.context, &collection);
    }
  }

 private:
  i64 began_ = 0;
  i64 longest_ = 0;
};

template <typename Work>
void stop_the_world(const char* kind, Work work) {
  const usize before = heap_used_bytes();
  Report report;
  report.pause();
  work();
  report.resume();
  report.send(kind, before, heap_used_bytes());
}

}  // namespace vm
