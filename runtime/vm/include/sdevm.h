// Embeds a Java machine in memory that the host gives it. docs/embedding.md is the guide.
//
// One thread of the host uses a machine at a time. Only sdevm_fire, sdevm_wake and sdevm_is_due
// may be called from elsewhere, such as an interrupt handler. Texts are UTF-8, and a class's name
// may have dots or slashes.
#ifndef SDEVM_H
#define SDEVM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SDEVM_NEVER INT64_MAX
#define SDEVM_EVENT_COUNT 32
#define SDEVM_SCRATCHPAD_BYTES 4096

typedef struct sdevm sdevm;

// Stays right when its object moves. NULL is Java's null.
typedef struct sdevm_handle* sdevm_ref;

// `i` also holds a boolean, a byte, a char or a short.
typedef union sdevm_value {
  int32_t i;
  int64_t j;
  float f;
  double d;
  sdevm_ref ref;
} sdevm_value;

// An instance method's first argument is `this`.
typedef sdevm_value (*sdevm_function)(sdevm* vm, const sdevm_value* arguments);

typedef struct sdevm_native {
  const char* class_name;
  const char* name;
  const char* descriptor;
  sdevm_function function;
} sdevm_native;

typedef struct sdevm_collection {
  const char* kind;
  size_t bytes_before;
  size_t bytes_after;
  // The longest that it kept every thread from running.
  int64_t pause_nanoseconds;
} sdevm_collection;

typedef enum sdevm_frame_event {
  SDEVM_FRAME_SWITCH,
  SDEVM_FRAME_CALL,
  SDEVM_FRAME_RETURN,
  SDEVM_FRAME_END,
} sdevm_frame_event;

// For a configuration whose frames lie in a scratchpad; docs/scratchpad.md has the rules.
typedef struct sdevm_scratchpad {
  // With NULL the bytes come from the machine's own memory. All sizes are multiples of 4.
  void* memory;
  size_t bytes;
  // By a thread's number. Those with 0, or with no entry, share what is left.
  const uint32_t* partitions;
  size_t partition_count;
  // Its value is the frame's bytes for a call, and the thread's number for a switch or an end.
  void (*record)(void* context, sdevm_frame_event event, uint32_t value);
  void* context;
  // The machine adds to these.
  uint64_t frames_inside;
  uint64_t frames_outside;
  uint64_t bytes_copied;
} sdevm_scratchpad;

// Zero is the default of every member but `heap_bytes`. What it points to outlives the machine.
typedef struct sdevm_config {
  size_t heap_bytes;
  // For each thread whose constructor asks for no more; 8 KB by default.
  size_t stack_bytes;
  // From sdevm --preload, aligned to 4 bytes.
  const void* image;
  size_t image_bytes;
  const sdevm_native* natives;
  size_t native_count;
  sdevm_scratchpad* scratchpad;
  // Collects, or takes a collector's step, at every allocation.
  bool stress;

  // Passed to each hook. A hook calls nothing of the machine but sdevm_steps and sdevm_is_due.
  void* context;
  // The class file for a name with slashes, which must outlive the machine; or NULL. With a
  // size of 0 it is instead a text that says why the file cannot be read.
  const void* (*find_class)(void* context, const char* name, size_t length, size_t* size);
  // To standard output (1) or standard error (2).
  bool (*write)(void* context, int stream, const char* bytes, size_t count);
  // From standard input: the count, 0 at its end, or -1.
  int (*read)(void* context, char* bytes, size_t capacity);
  // Nanoseconds from any fixed moment.
  int64_t (*clock)(void* context);
  // No thread can run before the deadline, or before an event if it is SDEVM_NEVER.
  void (*idle)(void* context, int64_t deadline);
  // Asks for a call of sdevm_wake at the deadline, in place of the one last asked for.
  void (*alarm)(void* context, int64_t deadline);
  void (*collected)(void* context, const sdevm_collection* collection);
} sdevm_config;

typedef enum sdevm_status {
  // The steps are used up, or the machine has slept once.
  SDEVM_PAUSED,
  SDEVM_RETURNED,
  SDEVM_THREW,
  // No thread is left, or without an idle hook, none will ever wake by itself.
  SDEVM_IDLE,
  // For good. The result's `i` is the exit status.
  SDEVM_EXITED,
} sdevm_status;

// The most that `heap_bytes` can be, and the memory that such a heap takes with its tables.
size_t sdevm_heap_capacity(void);
size_t sdevm_heap_footprint(size_t heap_bytes);

// What the heap leaves of the memory, up to 4 GB, holds classes, stacks and monitors. There is
// nothing to destroy. On a failure it gives NULL, and sets `*why` if `why` is not NULL.
sdevm* sdevm_create(void* memory, size_t size, const sdevm_config* config, const char** why);

// Why the last function that gave false or NULL did so.
const char* sdevm_error(const sdevm* vm);
void* sdevm_context(const sdevm* vm);

// What classes, stacks, monitors and the machine itself take, beside the heap's footprint.
size_t sdevm_bytes_beside_heap(const sdevm* vm);

// Copies a class file. The class is loaded when it is first needed.
bool sdevm_add_class(sdevm* vm, const void* bytes, size_t size);

// Starts a call of a static method on a thread of its own. The last must have ended.
bool sdevm_call(sdevm* vm, const char* class_name, const char* name, const char* descriptor,
                const sdevm_value* arguments);

// Starts a program as the java command does, which ends in SDEVM_EXITED. Both lists end in NULL,
// or are NULL; properties are names and values in turn. A NULL name is the image's main class.
bool sdevm_launch(sdevm* vm, const char* class_name, const char* const* arguments,
                  const char* const* properties);

// A step is a call, a taken branch, or a bounded piece of longer work.
sdevm_status sdevm_run(sdevm* vm, uint64_t steps);
uint64_t sdevm_steps(const sdevm* vm);

// What the call returned, or as `ref` what it threw. A reference holds until the next call starts.
sdevm_value sdevm_result(const sdevm* vm);

// Releases the handlers of an event below SDEVM_EVENT_COUNT.
void sdevm_fire(sdevm* vm, unsigned event);
// Makes the machine look at its clock.
void sdevm_wake(sdevm* vm);
// Whether either has been called since it looked. An idle hook asks just before it sleeps.
bool sdevm_is_due(const sdevm* vm);

// References that a native method is given or makes end with it. Those made outside one, and
// those from sdevm_keep, last until sdevm_release. Each gives NULL if there is no room.
sdevm_ref sdevm_keep(sdevm* vm, sdevm_ref ref);
void sdevm_release(sdevm* vm, sdevm_ref ref);
sdevm_ref sdevm_new_string(sdevm* vm, const char* text, size_t length);
// `descriptor` is the array's, such as "[B".
sdevm_ref sdevm_new_array(sdevm* vm, const char* descriptor, size_t length);

// As snprintf: the whole length, with as many whole characters as fit and a NUL. 0 for what is
// not a string, and for null.
size_t sdevm_string(sdevm* vm, sdevm_ref string, char* buffer, size_t capacity);
size_t sdevm_class_name(sdevm* vm, sdevm_ref object, char* buffer, size_t capacity);

// 0 for what is not an array.
size_t sdevm_length(sdevm* vm, sdevm_ref array);
// The elements of an array of primitives, aligned to 4 bytes at least; else NULL. They may move
// when the machine next runs or makes an object.
void* sdevm_elements(sdevm* vm, sdevm_ref array);
// For an array of references. They fail on a wrong index or type.
sdevm_ref sdevm_get_element(sdevm* vm, sdevm_ref array, size_t index);
bool sdevm_set_element(sdevm* vm, sdevm_ref array, size_t index, sdevm_ref value);

// In a native method: once it returns, throws a new throwable, made from the message or NULL.
// One that ran out of room, and throws nothing itself, throws OutOfMemoryError.
void sdevm_throw(sdevm* vm, const char* class_name, const char* message);

#ifdef __cplusplus
}
#endif

#endif
