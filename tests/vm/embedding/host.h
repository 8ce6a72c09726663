// A host for Guest.java, which the tests of sdevm.h share.
#ifndef SDE_TESTS_HOST_H
#define SDE_TESTS_HOST_H

#include "sdevm.h"

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define TO_STRING "(Ljava/lang/String;)Ljava/lang/String;"

enum { HEAP_BYTES = 32768, OTHER_BYTES = 524288 };

typedef struct host {
  sdevm* vm;
  // The machine that Guest.askOther calls.
  sdevm* other;
  sdevm_config config;
  const char* why;
  char* memory;
  int64_t time;
  int64_t idle_deadline;
  int64_t alarm_deadline;
  int collections;
  char output[256];
} host;

extern char guest_class[16384];
extern size_t guest_size;
extern bool is_stressed;

void check(bool holds, const char* text, const char* file, int line);

// In dirty and misaligned memory. NULL if the machine refuses.
sdevm* open_host(host* self, size_t heap_bytes, size_t other_bytes);
sdevm_status finish(sdevm* vm);
sdevm_status call(sdevm* vm, const char* name, const char* descriptor,
                  const sdevm_value* arguments);
sdevm_ref string_of(sdevm* vm, const char* text);
bool starts_with(sdevm* vm, sdevm_ref string, const char* start);
bool threw(sdevm* vm, sdevm_status status, const char* class_name);

void test_functions(void);
void test_shortages(size_t stride);

#endif
