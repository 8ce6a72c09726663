#include "natives.h"

#include "semihosting.h"
#include "startup.h"
#include "timers.h"

static uint32_t collection_count;
static int64_t longest_pause;

static void note_collection(void* context, const sdevm_collection* collection) {
  (void)context;
  ++collection_count;
  if (collection->pause_nanoseconds > longest_pause) {
    longest_pause = collection->pause_nanoseconds;
  }
}

// Defines a native whose result is an int, or is ignored.
#define NATIVE(name, result)                                         \
  static sdevm_value name(sdevm* vm, const sdevm_value* arguments) { \
    (void)vm;                                                        \
    (void)arguments;                                                 \
    return (sdevm_value){.i = (int32_t)(result)};                    \
  }

static volatile int32_t* register_at(int32_t address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a peripheral's register is no C object.
  return (volatile int32_t*)address;
}

static bool print(sdevm* vm, sdevm_ref string) {
  char text[64];
  sdevm_string(vm, string, text, sizeof text);
  return host_write(1, text, __builtin_strlen(text));
}

NATIVE(board_print, print(vm, arguments[0].ref))
NATIVE(board_read, *register_at(arguments[0].i))
NATIVE(board_write, *register_at(arguments[0].i) = arguments[1].i)
NATIVE(board_start_events, (start_events((uint32_t)arguments[0].i), 0))
NATIVE(board_events_fired, events_fired())
NATIVE(board_take_event, take_event())
NATIVE(board_ticks_of_loop, ticks_of_loop((uint32_t)arguments[0].i))
NATIVE(board_ticks_of_masked_event, ticks_of_masked_event((uint32_t)arguments[0].i))
NATIVE(board_collections, collection_count)
NATIVE(board_longest_pause, longest_pause)
NATIVE(board_address_of, (uintptr_t)sdevm_elements(vm, arguments[0].ref))
NATIVE(board_bytes_beside_heap, sdevm_bytes_beside_heap(vm))
NATIVE(board_stack_bytes_used, stack_bytes_used())

// A native is looked for at its first call, from the start of the list.
static const sdevm_native natives[] = {
    {"Board", "takeEvent", "()I", board_take_event},
    {"Board", "read", "(I)I", board_read},
    {"Board", "write", "(II)V", board_write},
    {"Board", "collections", "()I", board_collections},
    {"Board", "addressOf", "([I)I", board_address_of},
    {"Board", "print", "(Ljava/lang/String;)V", board_print},
    {"Board", "startEvents", "(I)V", board_start_events},
    {"Board", "eventsFired", "()I", board_events_fired},
    {"Board", "ticksOfLoop", "(I)I", board_ticks_of_loop},
    {"Board", "ticksOfMaskedEvent", "(I)I", board_ticks_of_masked_event},
    {"Board", "longestPause", "()I", board_longest_pause},
    {"Board", "bytesBesideHeap", "()I", board_bytes_beside_heap},
    {"Board", "stackBytesUsed", "()I", board_stack_bytes_used},
};

void add_natives(sdevm_config* config) {
  config->natives = natives;
  config->native_count = sizeof natives / sizeof *natives;
  config->collected = note_collection;
}
