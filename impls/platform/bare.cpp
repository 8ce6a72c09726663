#include "core/machine.hpp"

namespace {

// Without a clock, a step counts as a microsecond, and a sleep takes no time.
constexpr int64_t kStepNanoseconds = 1000;

}  // namespace

int64_t bare_time(void) {
  return static_cast<int64_t>(vm::machine().steps) * kStepNanoseconds;
}

int64_t bare_date(void) {
  return bare_time() / 1000000;
}

void bare_sleep(int64_t deadline) {
  vm::Machine& machine = vm::machine();
  if (machine.config.clock == nullptr && deadline > bare_time()) {
    machine.steps = static_cast<uint64_t>(deadline / kStepNanoseconds + 1);
  }
}

bool bare_write(int32_t /*stream*/, const char* /*bytes*/, size_t /*count*/) {
  return false;
}

int32_t bare_read(char* /*bytes*/, size_t /*capacity*/) {
  return 0;
}

const uint8_t* bare_library_class(const char* /*name*/, size_t /*length*/, size_t* /*size*/) {
  return nullptr;
}
