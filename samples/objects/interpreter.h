#ifndef INTERPRETER_H
#define INTERPRETER_H

#include <stddef.h>

// closure, arguments -> result
void call(size_t argument_count);

#endif
