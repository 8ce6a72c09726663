// What the golden programs assert with. Unlike assert, it stays on under NDEBUG.
#ifndef EXPECT_H
#define EXPECT_H

#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void expect_true(bool holds, const char* text, const char* file, int line) {
  if (!holds) {
    fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
    abort();
  }
}

#define EXPECT(condition) expect_true((condition), #condition, __FILE__, __LINE__)

// The bytes at an address start as those of a string literal.
#define EXPECT_BYTES(address, literal) EXPECT(memcmp(address, literal, sizeof(literal) - 1) == 0)

#endif
