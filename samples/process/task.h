#ifndef TASK_H
#define TASK_H

#include <stdbool.h>
#include <stdint.h>

// Does one step of a task, and returns whether that was the last.
typedef bool (*task_step)(int32_t* counter);

#endif
