// What a debugger or an emulator does for the board.
#ifndef SEMIHOSTING_H
#define SEMIHOSTING_H

#include <stdbool.h>
#include <stddef.h>

// To standard output (1) or standard error (2).
bool host_write(int stream, const char* bytes, size_t count);

// The file's size, or 0 if it cannot be read or does not fit.
size_t host_read_file(const char* path, void* buffer, size_t capacity);

bool host_command_line(char* buffer, size_t capacity);

_Noreturn void host_exit(int status);
_Noreturn void host_fail(const char* why);

#endif
