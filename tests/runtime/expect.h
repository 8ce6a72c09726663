// What the test programs share. A program prints "passed" last, because a simulated AVR has no
// exit status.
#ifndef EXPECT_H
#define EXPECT_H

#include <stdio.h>
#include <stdlib.h>

#include "sde.h"

#ifdef __AVR__
#include <avr/io.h>

static inline void say(const char* text) {
  UCSR0B = 1 << TXEN0;
  for (; *text != '\0'; ++text) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)*text;
  }
}

// The simulator ends when the processor sleeps with interrupts off.
static inline int leave(int status) {
  __asm__ __volatile__("cli\n\tsleep");
  return status;
}
#else
static inline void say(const char* text) {
  fputs(text, stdout);
}

static inline int leave(int status) {
  return status;
}
#endif

static inline void expect_at(bool holds, int line) {
  if (!holds) {
    char message[32];
    snprintf(message, sizeof message, "failed at line %d\n", line);
    say(message);
    exit(leave(1));
  }
}

#define EXPECT(condition) expect_at(condition, __LINE__)
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static inline int passed(void) {
  say("passed\n");
  return leave(0);
}

static inline bool is_filled(const void* memory, size_t size, unsigned char value) {
  for (size_t index = 0; index < size; ++index) {
    if (((const unsigned char*)memory)[index] != value) {
      return false;
    }
  }
  return true;
}

#endif
