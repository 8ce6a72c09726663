// usage: PROGRAM Guest.class plain|stress [STRIDE]. With a stride it sweeps the sizes of memory.
#include "host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char guest_class[16384];
size_t guest_size;
bool is_stressed;

void check(bool holds, const char* text, const char* file, int line) {
  if (!holds) {
    fprintf(stderr, "%s:%d: %s\n", file, line, text);
    exit(EXIT_FAILURE);
  }
}

static sdevm_value pair(sdevm* vm, const sdevm_value* arguments) {
  sdevm_ref array = sdevm_new_array(vm, "[Ljava.lang.String;", 2);
  const char* bytes = sdevm_elements(vm, arguments[1].ref);
  const char digits[] = {(char)('0' + bytes[0]), (char)('0' + bytes[2]), '\0'};
  sdevm_set_element(vm, array, 1, string_of(vm, digits));
  sdevm_set_element(vm, array, 0, arguments[0].ref);
  return (sdevm_value){.ref = array};
}

static sdevm_value fail(sdevm* vm, const sdevm_value* arguments) {
  char type[64];
  sdevm_string(vm, arguments[0].ref, type, sizeof type);
  sdevm_throw(vm, type, "from C");
  return (sdevm_value){.i = 0};
}

static sdevm_value mistyped(sdevm* vm, const sdevm_value* arguments) {
  (void)arguments;
  return (sdevm_value){.ref = sdevm_new_array(vm, "[I", 1)};
}

static sdevm_value huge(sdevm* vm, const sdevm_value* arguments) {
  (void)arguments;
  return (sdevm_value){.ref = sdevm_new_array(vm, "[J", HEAP_BYTES)};
}

static sdevm_value ask_other(sdevm* vm, const sdevm_value* arguments) {
  const host* self = sdevm_context(vm);
  CHECK(sdevm_run(vm, 1) == SDEVM_PAUSED);
  CHECK(call(self->other, "next", "()I", arguments) == SDEVM_RETURNED);
  return sdevm_result(self->other);
}

static const void* find_class(void* context, const char* name, size_t length, size_t* size) {
  (void)context;
  *size = guest_size;
  return length == strlen("Guest") && memcmp(name, "Guest", length) == 0 ? guest_class : NULL;
}

static bool write_output(void* context, int stream, const char* bytes, size_t count) {
  host* self = context;
  const size_t length = strlen(self->output);
  snprintf(self->output + length, sizeof self->output - length, "%d:%.*s", stream, (int)count,
           bytes);
  return true;
}

static int read_input(void* context, char* bytes, size_t capacity) {
  (void)context;
  CHECK(capacity > 0);
  bytes[0] = 'x';
  return 1;
}

static int64_t read_clock(void* context) {
  return ((const host*)context)->time;
}

static void idle(void* context, int64_t deadline) {
  host* self = context;
  self->idle_deadline = deadline;
  self->time = deadline != SDEVM_NEVER ? deadline : self->time;
}

static void set_alarm(void* context, int64_t deadline) {
  ((host*)context)->alarm_deadline = deadline;
}

static void count_collection(void* context, const sdevm_collection* collection) {
  CHECK(collection->kind != NULL);
  ++((host*)context)->collections;
}

sdevm* open_host(host* self, size_t heap_bytes, size_t other_bytes) {
  static const sdevm_native natives[] = {
      {"Guest", "pair", "(Ljava/lang/String;[B)[Ljava/lang/String;", pair},
      {"Guest", "fail", "(Ljava/lang/String;)V", fail},
      {"Guest", "mistyped", "()Ljava/lang/String;", mistyped},
      {"Guest", "huge", "()Ljava/lang/Object;", huge},
      {"Guest", "askOther", "()I", ask_other}};
  const size_t size = sdevm_heap_footprint(heap_bytes) + other_bytes;
  *self = (host){.memory = malloc(size + 1),
                 .config = {.heap_bytes = heap_bytes,
                            .natives = natives,
                            .native_count = sizeof natives / sizeof *natives,
                            .stress = is_stressed,
                            .context = self,
                            .find_class = find_class,
                            .write = write_output,
                            .read = read_input,
                            .clock = read_clock,
                            .idle = idle,
                            .alarm = set_alarm,
                            .collected = count_collection}};
  memset(self->memory, 0xA5, size + 1);
  self->vm = sdevm_create(self->memory + 1, size, &self->config, &self->why);
  return self->vm;
}

sdevm_status finish(sdevm* vm) {
  sdevm_status status = SDEVM_PAUSED;
  for (int turns = 0; status == SDEVM_PAUSED; ++turns) {
    CHECK(turns < 100000);
    status = sdevm_run(vm, 1000);
  }
  return status;
}

sdevm_status call(sdevm* vm, const char* name, const char* descriptor,
                  const sdevm_value* arguments) {
  CHECK(sdevm_call(vm, "Guest", name, descriptor, arguments));
  return finish(vm);
}

sdevm_ref string_of(sdevm* vm, const char* text) {
  return sdevm_new_string(vm, text, strlen(text));
}

bool starts_with(sdevm* vm, sdevm_ref string, const char* start) {
  char text[128];
  sdevm_string(vm, string, text, sizeof text);
  return strncmp(text, start, strlen(start)) == 0;
}

bool threw(sdevm* vm, sdevm_status status, const char* class_name) {
  char name[128];
  return status == SDEVM_THREW &&
         sdevm_class_name(vm, sdevm_result(vm).ref, name, sizeof name) == strlen(class_name) &&
         strcmp(name, class_name) == 0;
}

int main(int count, char** words) {
  CHECK(count > 2);
  FILE* file = fopen(words[1], "rb");
  CHECK(file != NULL);
  guest_size = fread(guest_class, 1, sizeof guest_class, file);
  fclose(file);
  is_stressed = strcmp(words[2], "stress") == 0;
  if (count > 3) {
    test_shortages(strtoul(words[3], NULL, 10));
  } else {
    test_functions();
  }
  return EXIT_SUCCESS;
}
