#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <ctime>

#include "library_classes.hpp"

namespace {

constexpr int64_t kSecond = 1000000000;

int64_t nanoseconds(clockid_t clock) {
  timespec time = {};
  clock_gettime(clock, &time);
  return time.tv_sec * kSecond + time.tv_nsec;
}

}  // namespace

int64_t hosted_clock(void) {
  return nanoseconds(CLOCK_MONOTONIC);
}

int64_t hosted_date(void) {
  return nanoseconds(CLOCK_REALTIME) / 1000000;
}

void hosted_sleep(int64_t deadline) {
  const timespec time = {deadline / kSecond, deadline % kSecond};
  clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nullptr);
}

bool hosted_write(int32_t stream, const char* bytes, size_t count) {
  while (count > 0) {
    const ssize_t written = write(stream, bytes, count);
    if (written < 0 && errno != EINTR) {
      return false;
    }
    bytes += std::max<ssize_t>(written, 0);
    count -= static_cast<size_t>(std::max<ssize_t>(written, 0));
  }
  return true;
}

int32_t hosted_read(char* bytes, size_t capacity) {
  ssize_t count = -1;
  do {
    count = read(STDIN_FILENO, bytes, capacity);
  } while (count < 0 && errno == EINTR);
  return static_cast<int32_t>(count);
}

const uint8_t* hosted_library_class(const char* name, size_t length, size_t* size) {
  const std::string_view wanted(name, length);
  const auto classes = vm::library_classes();
  const auto found = std::ranges::lower_bound(classes, wanted, {}, &vm::LibraryClass::name);
  if (found == classes.end() || found->name != wanted) {
    return nullptr;
  }
  *size = found->bytes.size();
  return reinterpret_cast<const uint8_t*>(found->bytes.data());
}
