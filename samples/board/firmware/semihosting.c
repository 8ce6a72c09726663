#include "semihosting.h"

#include <stdint.h>

enum { OPEN = 1, CLOSE = 2, WRITE = 5, READ = 6, LENGTH = 0xC, COMMAND_LINE = 0x15, EXIT = 0x20 };
enum { FOR_READING = 1, FOR_WRITING = 4, FOR_APPENDING = 8 };

static intptr_t ask(int operation, uintptr_t first, uintptr_t second, uintptr_t third) {
  uintptr_t arguments[] = {first, second, third};
  register intptr_t result __asm__("r0") = operation;
  register uintptr_t* block __asm__("r1") = arguments;
  __asm__ volatile("bkpt 0xAB" : "+r"(result) : "r"(block) : "memory");
  return result;
}

static uintptr_t open_file(const char* path, uintptr_t mode) {
  return (uintptr_t)ask(OPEN, (uintptr_t)path, mode, __builtin_strlen(path));
}

bool host_write(int stream, const char* bytes, size_t count) {
  const uintptr_t file = open_file(":tt", stream == 1 ? FOR_WRITING : FOR_APPENDING);
  const bool is_written = ask(WRITE, file, (uintptr_t)bytes, count) == 0;
  ask(CLOSE, file, 0, 0);
  return is_written;
}

size_t host_read_file(const char* path, void* buffer, size_t capacity) {
  const uintptr_t file = open_file(path, FOR_READING);
  // A failure is -1, which fits no buffer.
  const size_t size = (size_t)ask(LENGTH, file, 0, 0);
  const bool is_read = size <= capacity && ask(READ, file, (uintptr_t)buffer, size) == 0;
  ask(CLOSE, file, 0, 0);
  return is_read ? size : 0;
}

bool host_command_line(char* buffer, size_t capacity) {
  return ask(COMMAND_LINE, (uintptr_t)buffer, capacity, 0) == 0;
}

void host_exit(int status) {
  enum { APPLICATION_EXIT = 0x20026 };
  for (;;) {
    ask(EXIT, APPLICATION_EXIT, (uintptr_t)status, 0);
  }
}

void host_fail(const char* why) {
  host_write(2, why, __builtin_strlen(why));
  host_write(2, "\n", 1);
  host_exit(1);
}
