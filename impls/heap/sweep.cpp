#include "gaps.hpp"

using namespace vm;

size_t sweep_footprint(size_t bytes) {
  return footprint_of<Gaps>(bytes);
}

void sweep_start(char* memory, size_t bytes) {
  start_collector<Gaps>(memory, bytes);
}

heap_outcome_t sweep_collect(uint32_t* /*patience*/) {
  stop_the_world(sweep_name(), [] { collector_as<Gaps>().trace(); });
  return heap_outcome_ROOM;
}

heap_outcome_t sweep_refill(size_t bytes, uint32_t* patience) {
  Gaps& gaps = collector_as<Gaps>();
  if (!machine().config.stress && gaps.refill(bytes)) {
    return heap_outcome_ROOM;
  }
  sweep_collect(patience);
  return gaps.refill_anywhere(bytes) ? heap_outcome_ROOM : heap_outcome_FULL;
}

size_t sweep_used_bytes(void) {
  return collector_as<Gaps>().used_bytes();
}

const char* sweep_name(void) {
  return "mark-sweep";
}
