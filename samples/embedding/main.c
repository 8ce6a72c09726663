#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sdevm.h"

enum { MILLISECOND = 1000000, PRESS_INTERVAL = 40 * MILLISECOND };

// A simulated device, whose time passes only while it sleeps.
typedef struct device {
  sdevm* vm;
  int64_t time;
  sdevm_ref last_readings;
} device;

static int64_t read_clock(void* context) {
  const device* self = context;
  return self->time;
}

// A real one would wait for an interrupt, whose handler would call sdevm_fire.
static void sleep_until(void* context, int64_t deadline) {
  device* self = context;
  printf("  idle at %d ms, until %d ms\n", (int)(self->time / MILLISECOND),
         (int)(deadline / MILLISECOND));
  if (self->time + PRESS_INTERVAL < deadline) {
    self->time += PRESS_INTERVAL;
    sdevm_fire(self->vm, 0);
  } else {
    self->time = deadline;
  }
}

static sdevm_value sample(sdevm* vm, const sdevm_value* arguments) {
  char sensor[32];
  sdevm_string(vm, arguments[0].ref, sensor, sizeof sensor);
  if (strcmp(sensor, "boiler") != 0) {
    sdevm_throw(vm, "java.lang.IllegalArgumentException", "no such sensor");
    return (sdevm_value){.ref = NULL};
  }
  int32_t* readings = sdevm_elements(vm, arguments[1].ref);
  for (size_t index = 0; index < sdevm_length(vm, arguments[1].ref); ++index) {
    readings[index] = 60 + 2 * (int32_t)index;
  }
  device* self = sdevm_context(vm);
  sdevm_release(vm, self->last_readings);
  self->last_readings = sdevm_keep(vm, arguments[1].ref);
  return (sdevm_value){.ref = sdevm_new_string(vm, "degrees", strlen("degrees"))};
}

static void give_up(const char* why) {
  fprintf(stderr, "%s\n", why);
  exit(EXIT_FAILURE);
}

static void add_class_file(sdevm* vm, const char* path) {
  static char bytes[8192];
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    give_up("cannot open the class file");
  }
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  if (!sdevm_add_class(vm, bytes, size)) {
    give_up(sdevm_error(vm));
  }
}

static sdevm_status call(sdevm* vm, const char* name, const char* descriptor,
                         sdevm_value argument) {
  if (!sdevm_call(vm, "Meter", name, descriptor, &argument)) {
    give_up(sdevm_error(vm));
  }
  sdevm_status status = SDEVM_PAUSED;
  while (status == SDEVM_PAUSED) {
    // The host has its processor back after every thousand steps.
    status = sdevm_run(vm, 1000);
  }
  return status;
}

static void print_average(sdevm* vm, const char* sensor) {
  const sdevm_value name = {.ref = sdevm_new_string(vm, sensor, strlen(sensor))};
  char text[64];
  if (call(vm, "average", "(Ljava/lang/String;)Ljava/lang/String;", name) == SDEVM_RETURNED) {
    sdevm_string(vm, sdevm_result(vm).ref, text, sizeof text);
  } else {
    sdevm_class_name(vm, sdevm_result(vm).ref, text, sizeof text);
  }
  sdevm_release(vm, name.ref);
  printf("%s: %s\n", sensor, text);
}

int main(void) {
  static char memory[512 * 1024];
  static const sdevm_native natives[] = {
      {"Meter", "sample", "(Ljava/lang/String;[I)Ljava/lang/String;", sample}};
  device self = {0};
  const sdevm_config config = {.heap_bytes = 32768,
                               .natives = natives,
                               .native_count = 1,
                               .context = &self,
                               .clock = read_clock,
                               .idle = sleep_until};
  const char* why = NULL;
  sdevm* vm = sdevm_create(memory, sizeof memory, &config, &why);
  if (vm == NULL) {
    give_up(why);
  }
  self.vm = vm;
  add_class_file(vm, CLASS_FILE);

  print_average(vm, "boiler");
  print_average(vm, "attic");

  call(vm, "churn", "(I)I", (sdevm_value){.i = 10000});
  printf("digits: %d\n", (int)sdevm_result(vm).i);
  const int32_t* kept = sdevm_elements(vm, self.last_readings);
  printf("kept through the collections: %d to %d\n", (int)kept[0], (int)kept[3]);

  call(vm, "countPresses", "(I)I", (sdevm_value){.i = 100});
  printf("presses: %d\n", (int)sdevm_result(vm).i);
  return EXIT_SUCCESS;
}
