#include "core/errors.hpp"
#include "core/stack.hpp"

using namespace vm;

bool stack_start(void) {
  return machine().config.scratchpad == nullptr
             ? true
             : fail(Trap::misuse, "this configuration keeps no frames in a scratchpad");
}

void stack_enter(Thread* thread) {
  frames_state_t& frames = machine().frames;
  frames.origin = reinterpret_cast<usize>(frame_in_stack(thread, 0));
  frames.limit = frames.origin + usable_stack(thread);
}
