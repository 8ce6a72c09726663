// Wherever memory runs out, a program gives its right result or says that memory ran out.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

// Collectors and loaders are not monotonic, so a sweep goes on past its first success.
enum { SUCCESSES = 20, LEAST_HEAP_BYTES = 1024 };

static bool tells_of_shortage(const char* text) {
  return strstr(text, "OutOfMemoryError") || strstr(text, "memory is too small") ||
         strstr(text, "too little memory");
}

static bool succeeds_on(const host* self) {
  sdevm* vm = self->vm;
  if (vm == NULL || !sdevm_call(vm, "Guest", "everything", "()Ljava/lang/String;", NULL)) {
    CHECK(tells_of_shortage(vm == NULL ? self->why : sdevm_error(vm)));
    return false;
  }
  const sdevm_status status = finish(vm);
  if (status == SDEVM_RETURNED) {
    CHECK(starts_with(vm, sdevm_result(vm).ref, "[w01, w12, w23, é|13]"));
  } else if (status == SDEVM_EXITED) {
    CHECK(sdevm_result(vm).i == 1 && tells_of_shortage(self->output));
  } else {
    CHECK(threw(vm, status, "java.lang.OutOfMemoryError"));
  }
  return status == SDEVM_RETURNED;
}

static void sweep(size_t heap_bytes, size_t heap_stride, size_t other_bytes, size_t other_stride) {
  int failures = 0;
  for (int successes = 0; successes < SUCCESSES;) {
    // The last line tells where a failed check or a crash came.
    fprintf(stderr, "heap %zu, other %zu\n", heap_bytes, other_bytes);
    CHECK(heap_bytes <= HEAP_BYTES && other_bytes <= OTHER_BYTES);
    host self;
    open_host(&self, heap_bytes, other_bytes);
    ++*(succeeds_on(&self) ? &successes : &failures);
    free(self.memory);
    heap_bytes += heap_stride;
    other_bytes += other_stride;
  }
  CHECK(failures > 0);
}

void test_shortages(size_t stride) {
  sweep(LEAST_HEAP_BYTES, 4 + stride / 64 * 4, OTHER_BYTES, 0);
  sweep(HEAP_BYTES, 0, 0, stride);
}
