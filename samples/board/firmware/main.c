// Runs the image in flash. The command line may give a count of events, and a class file to load.
#include "natives.h"
#include "sdevm.h"
#include "semihosting.h"
#include "timers.h"

#define KB 1024U

extern const char image_start[];
extern const char image_end[];

enum { FIRMWARE, EVENTS, CLASS_FILE, MOST_WORDS };

// The heap, and beside it the collector's tables, four threads' stacks, statics and loaded classes.
static char memory[(256 + KB_BESIDE_HEAP) * KB];

static bool write_to_host(void* context, int stream, const char* bytes, size_t count) {
  (void)context;
  return host_write(stream, bytes, count);
}

static sdevm* create_machine(void) {
  sdevm_config config = {
      .heap_bytes = 256 * KB,
      .stack_bytes = 2 * KB,
      .image = image_start,
      .image_bytes = (size_t)(image_end - image_start),
      .write = write_to_host,
      .clock = read_clock,
      .alarm = set_alarm,
      .idle = sleep_until_interrupt,
  };
  add_natives(&config);
  const char* why = NULL;
  sdevm* vm = sdevm_create(memory, sizeof memory, &config, &why);
  if (vm == NULL) {
    host_fail(why);
  }
  return vm;
}

static void add_class_file(sdevm* vm, const char* path) {
  char bytes[2 * KB];
  const size_t size = host_read_file(path, bytes, sizeof bytes);
  if (size == 0) {
    host_fail("the class file cannot be read, or is larger than 2 KB");
  }
  if (!sdevm_add_class(vm, bytes, size)) {
    host_fail(sdevm_error(vm));
  }
}

// False if the method throws.
static bool try_call(sdevm* vm, const char* class_name, const char* name, const char* descriptor,
                     const sdevm_value* arguments) {
  if (!sdevm_call(vm, class_name, name, descriptor, arguments)) {
    host_fail(sdevm_error(vm));
  }
  sdevm_status status = SDEVM_PAUSED;
  while (status == SDEVM_PAUSED) {
    status = sdevm_run(vm, UINT64_MAX);
  }
  if (status != SDEVM_RETURNED && status != SDEVM_THREW) {
    host_fail("the machine has stopped");
  }
  return status == SDEVM_RETURNED;
}

_Noreturn static void fail_with_thrown(sdevm* vm) {
  const sdevm_value thrown = sdevm_result(vm);
  char why[256] = "a call has thrown";
  if (try_call(vm, "Board", "describe", "(Ljava/lang/Throwable;)Ljava/lang/String;", &thrown)) {
    sdevm_string(vm, sdevm_result(vm).ref, why, sizeof why);
  }
  host_fail(why);
}

// 0 unless it is a number of at most eight digits.
static int32_t number_of(const char* word) {
  int32_t number = 0;
  for (; *word >= '0' && *word <= '9' && number < 10000000; ++word) {
    number = 10 * number + (*word - '0');
  }
  return *word == '\0' ? number : 0;
}

// The last word is the rest of the line. Those that are missing stay as they are.
static void split(char* line, const char* words[MOST_WORDS]) {
  size_t count = 1;
  words[0] = line;
  for (; *line != '\0' && count < MOST_WORDS; ++line) {
    if (*line == ' ') {
      *line = '\0';
      words[count++] = line + 1;
    }
  }
}

int main(void) {
  static char line[256];
  const char* words[MOST_WORDS] = {[EVENTS] = "10000"};
  if (!host_command_line(line, sizeof line)) {
    host_fail("the command line is too long");
  }
  split(line, words);
  const sdevm_value events = {.i = number_of(words[EVENTS])};
  if (events.i == 0) {
    host_fail("usage: FIRMWARE [EVENTS [Tuning.class]], with 1 to 99999999 events");
  }

  sdevm* vm = create_machine();
  start_timers(vm);
  if (words[CLASS_FILE] != NULL) {
    add_class_file(vm, words[CLASS_FILE]);
    if (!try_call(vm, "Tuning", "install", "()V", NULL)) {
      fail_with_thrown(vm);
    }
  }
  if (!try_call(vm, "Main", "run", "(I)V", &events)) {
    fail_with_thrown(vm);
  }
  return 0;
}
