// The client. It knows nothing of either implementation.
#include <stdio.h>

#include "process.h"

static bool count_to_100(int32_t* counter) {
  return ++*counter == 100;
}

static bool idle_for_ever(int32_t* counter) {
  (void)counter;
  return false;
}

static void report(bool finished, int32_t counter) {
  printf("  %s, and the caller's counter is %d\n", finished ? "finished" : "stopped", (int)counter);
}

static void run_thread(process_step_t work, bool stop) {
  int32_t counter = 0;
  process_thread_t thread;
  process_init_thread(&thread, work, &counter);
  if (!process_start_thread(&thread)) {
    puts("  refused");
    return;
  }
  if (stop) {
    process_stop_thread(&thread);
  }
  const bool finished = process_wait_thread(&thread);
  report(finished, counter);
}

static void run_fork(process_step_t work, bool stop) {
  int32_t counter = 0;
  process_fork_t child;
  process_init_fork(&child, work, &counter);
  if (!process_start_fork(&child)) {
    puts("  refused");
    return;
  }
  if (stop) {
    process_stop_fork(&child);
  }
  const bool finished = process_wait_fork(&child);
  report(finished, counter);
}

int main(void) {
  printf("thread, %zu bytes\n", sizeof(process_thread_t));
  run_thread(count_to_100, false);
  run_thread(idle_for_ever, true);

  printf("fork, %zu bytes\n", sizeof(process_fork_t));
  run_fork(count_to_100, false);
  run_fork(idle_for_ever, true);
}
