#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process_private.h"

// Returns NULL if it was stopped.
static void* run_thread(void* argument) {
  process_thread_t* t = argument;
  while (!atomic_load(process_thread_at_stopped(t))) {
    if (process_thread_get_work(t)(process_thread_get_counter(t))) {
      return t;
    }
  }
  return NULL;
}

void init_thread_Y(process_thread_t* t, process_step_t work, int32_t* counter) {
  process_thread_init_at(t, sizeof *t);
  process_thread_set_work(t, work);
  process_thread_set_counter(t, counter);
  atomic_init(process_thread_at_stopped(t), false);
}

bool start_thread_Y(process_thread_t* t) {
  return pthread_create(process_thread_at_id(t), NULL, run_thread, t) == 0;
}

void stop_thread_Y(process_thread_t* t) {
  atomic_store(process_thread_at_stopped(t), true);
}

bool wait_thread_Y(process_thread_t* t) {
  void* result = NULL;
  return pthread_join(process_thread_get_id(t), &result) == 0 && result != NULL;
}

void init_fork_Y(process_fork_t* f, process_step_t work, int32_t* counter) {
  process_fork_init_at(f, sizeof *f);
  process_fork_set_work(f, work);
  process_fork_set_counter(f, counter);
}

bool start_fork_Y(process_fork_t* f) {
  const pid_t pid = fork();
  while (pid == 0) {
    if (process_fork_get_work(f)(process_fork_get_counter(f))) {
      _exit(0);
    }
  }
  process_fork_set_pid(f, pid);
  return pid > 0;
}

// To kill and waitpid, an id that is not positive means many processes.
static bool has_child(const process_fork_t* f) {
  return process_fork_get_pid(f) > 0;
}

void stop_fork_Y(process_fork_t* f) {
  if (has_child(f)) {
    kill(process_fork_get_pid(f), SIGKILL);
  }
}

bool wait_fork_Y(process_fork_t* f) {
  int status = 0;
  const bool ended = has_child(f) && waitpid(process_fork_get_pid(f), &status, 0) > 0;
  process_fork_set_pid(f, 0);
  return ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
