#include "process_private.h"

static bool finish(process_step_t work, int32_t* counter) {
  bool finished = false;
  while (!finished) {
    finished = work(counter);
  }
  return finished;
}

void init_thread_X(process_thread_t* t, process_step_t work, int32_t* counter) {
  process_thread_init_at(t, sizeof *t);
  process_thread_set_work(t, work);
  process_thread_set_counter(t, counter);
}

bool start_thread_X(process_thread_t* t) {
  process_thread_set_runnable(t, true);
  return true;
}

void stop_thread_X(process_thread_t* t) {
  process_thread_set_runnable(t, false);
}

bool wait_thread_X(process_thread_t* t) {
  return process_thread_get_runnable(t) &&
         finish(process_thread_get_work(t), process_thread_get_counter(t));
}

void init_fork_X(process_fork_t* f, process_step_t work, int32_t* counter) {
  process_fork_init_at(f, sizeof *f);
  process_fork_set_work(f, work);
  process_fork_set_counter(f, counter);
}

bool start_fork_X(process_fork_t* f) {
  process_fork_set_copy(f, *process_fork_get_counter(f));
  process_fork_set_runnable(f, true);
  return true;
}

void stop_fork_X(process_fork_t* f) {
  process_fork_set_runnable(f, false);
}

bool wait_fork_X(process_fork_t* f) {
  return process_fork_get_runnable(f) && finish(process_fork_get_work(f), process_fork_at_copy(f));
}
