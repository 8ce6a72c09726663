// The stack, and the operations that make objects.
//
// A function that allocates takes its operands from the stack and leaves its result there, where
// the collector sees them.
#ifndef VALUES_H
#define VALUES_H

#include "objects.h"

typedef objects_value_t value;

extern objects_stack_t stack;

// Ends the program with the message unless the condition holds.
void require(bool condition, const char* message);

size_t stack_height(void);
void push(value pushed);
value pop(void);
void drop(size_t count);
// Depth 0 is the top.
value peek(size_t depth);

value from_number(ptrdiff_t number);
ptrdiff_t to_number(value number);
// Ends the program unless the value is an object of that kind.
objects_object_t* to_object(value object, objects_kind_t kind);

// -> string. The bytes must not lie in the heap.
void make_string(const char* bytes, size_t length);
// items -> array
void make_array(size_t length);
// constants -> code
void make_code(const char* name, const objects_instruction_t* instructions,
               size_t instruction_count, size_t constant_count);
// code, captured values -> closure
void make_closure(size_t capture_count);
// -> table
void make_table(void);

// Keys are numbers or strings. A missing one gives nil.
value table_get(value table, value key);
// table key value ->
void table_set(void);

#endif
