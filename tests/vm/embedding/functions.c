// Every function of sdevm.h, and its failures.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

enum { FIRINGS = 5000 };

static bool failed_with(const sdevm* vm, const char* words) {
  return strstr(sdevm_error(vm), words) != NULL;
}

static void test_creation(host* self) {
  static char little[2048];
  const char* why = NULL;
  sdevm_config config = self->config;
  CHECK(self->why == NULL && sdevm_context(self->vm) == self);
  CHECK(sdevm_bytes_beside_heap(self->vm) > 0 && sdevm_bytes_beside_heap(self->vm) < OTHER_BYTES);
  CHECK(sdevm_heap_footprint(HEAP_BYTES) >= HEAP_BYTES);
  CHECK(!sdevm_create(NULL, OTHER_BYTES, &config, NULL));
  CHECK(!sdevm_create(little, sizeof little, &config, &why) && strstr(why, "too small"));
  config.stack_bytes = 1;
  CHECK(!sdevm_create(little, sizeof little, &config, &why) && strstr(why, "stack"));
  config.heap_bytes = sdevm_heap_capacity() + 1;
  CHECK(!sdevm_create(little, sizeof little, &config, &why) && strstr(why, "address"));
  config.heap_bytes = 0;
  CHECK(!sdevm_create(little, sizeof little, &config, &why) && strstr(why, "1 KB"));
}

static void test_added_classes(host* self) {
  self->config.find_class = NULL;
  sdevm* vm = sdevm_create(self->memory, OTHER_BYTES, &self->config, NULL);
  CHECK(!sdevm_call(vm, "Guest", "next", "()I", NULL) && failed_with(vm, "NoClassDefFoundError"));
  CHECK(!sdevm_add_class(vm, guest_class, 20) && failed_with(vm, "ClassFormatError"));
  char* copy = memcpy(malloc(guest_size), guest_class, guest_size);
  CHECK(sdevm_add_class(vm, copy, guest_size));
  free(memset(copy, 0, guest_size));
  CHECK(call(vm, "next", "()I", NULL) == SDEVM_RETURNED && sdevm_result(vm).i == 1);
}

static void test_calls(host* self) {
  sdevm* vm = self->vm;
  CHECK(sdevm_run(vm, 10) == SDEVM_IDLE);
  const sdevm_value mixed[] = {{.i = 255}, {.j = 1LL << 40}, {.f = 0}, {.d = 0.5}, {.i = 1}};
  CHECK(call(vm, "mix", "(BJFDZ)D", mixed) == SDEVM_RETURNED);
  CHECK(sdevm_result(vm).d == (double)(1LL << 40) + 0.5);
  CHECK(!sdevm_call(vm, "Guest", "next", "()J", NULL) && failed_with(vm, "NoSuchMethodError"));
  sdevm_value argument = {.ref = sdevm_new_array(vm, "[I", 1)};
  CHECK(!sdevm_call(vm, "Guest", "join", TO_STRING, &argument) && failed_with(vm, "not a"));
  argument.ref = string_of(vm, "é");
  CHECK(call(vm, "join", TO_STRING, &argument) == SDEVM_RETURNED);
  argument = sdevm_result(vm);
  CHECK(call(vm, "join", TO_STRING, &argument) == SDEVM_RETURNED);
  CHECK(starts_with(vm, sdevm_result(vm).ref, "é|13|13"));
}

static bool is_caught_as(sdevm* vm, const char* type, const char* start) {
  const sdevm_value argument = {.ref = string_of(vm, type)};
  return call(vm, "caught", TO_STRING, &argument) == SDEVM_RETURNED &&
         starts_with(vm, sdevm_result(vm).ref, start);
}

static void test_throwing(host* self) {
  sdevm* vm = self->vm;
  CHECK(is_caught_as(vm, "java/io/IOException", "java.io.IOException: from C"));
  CHECK(is_caught_as(vm, "Gone", "java.lang.NoClassDefFoundError: Gone"));
  CHECK(is_caught_as(vm, "Guest", "java.lang.IncompatibleClassChangeError"));
  CHECK(threw(vm, call(vm, "unbound", "()V", NULL), "java.lang.UnsatisfiedLinkError"));
  CHECK(threw(vm, call(vm, "huge", "()Ljava/lang/Object;", NULL), "java.lang.OutOfMemoryError"));
  const sdevm_status status = call(vm, "mistyped", "()Ljava/lang/String;", NULL);
  CHECK(threw(vm, status, "java.lang.ClassCastException"));
}

static void test_values(host* self) {
  sdevm* vm = self->vm;
  char text[4];
  sdevm_ref string = string_of(vm, "aé\xF0\x9F\x98\x80\xFF");
  CHECK(sdevm_string(vm, string, text, 3) == 10 && strcmp(text, "a") == 0);
  CHECK(sdevm_string(vm, NULL, text, sizeof text) == 0 && text[0] == '\0');
  CHECK(sdevm_class_name(vm, string, text, sizeof text) == 16 && strcmp(text, "jav") == 0);
  CHECK(sdevm_length(vm, string) == 0 && !sdevm_elements(vm, string) && !sdevm_keep(vm, NULL));
  CHECK(!sdevm_new_array(vm, "Guest", 1) && !sdevm_new_array(vm, "[Q", 1));
  CHECK(!sdevm_new_array(vm, "[B", SIZE_MAX) && failed_with(vm, "OutOfMemoryError"));
  sdevm_ref strings = sdevm_new_array(vm, "[Ljava/lang/String;", 2);
  CHECK(sdevm_length(vm, strings) == 2 && !sdevm_elements(vm, strings));
  CHECK(!sdevm_set_element(vm, strings, 2, string) && !sdevm_set_element(vm, strings, 0, strings));
  CHECK(sdevm_set_element(vm, strings, 1, string) && !sdevm_get_element(vm, strings, 0));
  CHECK(starts_with(vm, sdevm_get_element(vm, strings, 1), "aé"));
}

static void test_references(host* self) {
  sdevm* vm = self->vm;
  sdevm_ref garbage = sdevm_new_array(vm, "[B", 5000);
  sdevm_ref first = string_of(vm, "kept");
  sdevm_ref second = sdevm_keep(vm, first);
  sdevm_release(vm, garbage);
  sdevm_release(vm, first);
  CHECK(call(vm, "collect", "()V", NULL) == SDEVM_RETURNED && self->collections > 0);
  const size_t used = sdevm_bytes_beside_heap(vm);
  for (int round = 0; round < 100; ++round) {
    sdevm_ref array = sdevm_new_array(vm, "[C", HEAP_BYTES / 8);
    CHECK(array != NULL);
    sdevm_release(vm, array);
  }
  CHECK(starts_with(vm, second, "kept") && sdevm_bytes_beside_heap(vm) < used + 100);
}

static void test_two_machines(host* self) {
  host second;
  self->other = open_host(&second, HEAP_BYTES, OTHER_BYTES);
  CHECK(call(second.vm, "next", "()I", NULL) == SDEVM_RETURNED);
  CHECK(call(self->vm, "askOther", "()I", NULL) == SDEVM_RETURNED && sdevm_result(self->vm).i == 2);
  CHECK(call(self->vm, "next", "()I", NULL) == SDEVM_RETURNED && sdevm_result(self->vm).i == 1);
  free(second.memory);
}

static void test_bounded_steps(host* self) {
  sdevm* vm = self->vm;
  CHECK(sdevm_call(vm, "Guest", "spin", "()V", NULL) && sdevm_run(vm, 100000) == SDEVM_PAUSED);
  for (uint64_t steps = 0; steps < 30000; steps = steps * 3 + 1) {
    const uint64_t before = sdevm_steps(vm);
    CHECK(sdevm_run(vm, steps) == SDEVM_PAUSED && sdevm_steps(vm) == before + steps);
  }
  CHECK(!sdevm_call(vm, "Guest", "next", "()I", NULL) && failed_with(vm, "still running"));
}

static void test_idling(host* self) {
  self->time = 5;
  CHECK(call(self->vm, "readAfter", "(I)I", &(sdevm_value){.i = 70}) == SDEVM_RETURNED);
  CHECK(self->idle_deadline == 70000005 && self->alarm_deadline == 70000005);
  CHECK(sdevm_result(self->vm).i == 'x' && !sdevm_is_due(self->vm));
  sdevm_wake(self->vm);
  CHECK(sdevm_is_due(self->vm));
}

static void* fire_often(void* vm) {
  for (int firing = 0; firing < FIRINGS; ++firing) {
    sdevm_fire(vm, 31);
    sdevm_fire(vm, 30);
    sdevm_fire(vm, SDEVM_EVENT_COUNT + 31);
  }
  return NULL;
}

static void test_events(host* self) {
  sdevm* vm = self->vm;
  sdevm_fire(vm, 31);
  CHECK(call(vm, "listen", "()V", NULL) == SDEVM_RETURNED);
  CHECK(sdevm_run(vm, UINT64_MAX) == SDEVM_PAUSED && self->idle_deadline == SDEVM_NEVER);
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, fire_often, vm) == 0);
  CHECK(sdevm_call(vm, "Guest", "awaitEvents", "(I)I", &(sdevm_value){.i = FIRINGS}));
  CHECK(sdevm_run(vm, UINT64_MAX) == SDEVM_RETURNED && pthread_join(thread, NULL) == 0);
  CHECK(sdevm_run(vm, UINT64_MAX) == SDEVM_PAUSED);
  CHECK(call(vm, "next", "()I", NULL) == SDEVM_RETURNED && sdevm_result(vm).i == FIRINGS + 1);
}

static void test_launch(host* self) {
  sdevm* vm = self->vm;
  const char* arguments[] = {"one", "two", NULL};
  const char* properties[] = {"key", "value", NULL};
  CHECK(!sdevm_launch(vm, NULL, NULL, NULL) && failed_with(vm, "no main class"));
  CHECK(sdevm_launch(vm, "Guest", arguments, properties) && finish(vm) == SDEVM_EXITED);
  CHECK(sdevm_result(vm).i == 7 && strcmp(self->output, "1:onevalue") == 0);
  CHECK(!sdevm_call(vm, "Guest", "next", "()I", NULL) && failed_with(vm, "exited"));
}

void test_functions(void) {
  void (*const tests[])(host*) = {test_creation,     test_added_classes, test_calls,
                                  test_throwing,     test_values,        test_references,
                                  test_two_machines, test_bounded_steps, test_idling,
                                  test_events,       test_launch};
  for (size_t index = 0; index < sizeof tests / sizeof *tests; ++index) {
    host self;
    CHECK(open_host(&self, HEAP_BYTES, OTHER_BYTES) != NULL);
    tests[index](&self);
    free(self.memory);
  }
}
