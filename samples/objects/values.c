#include "values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "heap.h"

objects_stack_t stack;

void require(bool condition, const char* message) {
  if (!condition) {
    fprintf(stderr, "error: %s\n", message);
    exit(EXIT_FAILURE);
  }
}

size_t stack_height(void) {
  return objects_stack_get_height(&stack);
}

void push(value pushed) {
  const size_t height = stack_height();
  require(height < objects_STACK_SLOTS, "the stack is full");
  objects_stack_set_slots(&stack, height, pushed);
  objects_stack_set_height(&stack, (uint8_t)(height + 1));
}

value pop(void) {
  const value top = peek(0);
  drop(1);
  return top;
}

void drop(size_t count) {
  objects_stack_set_height(&stack, (uint8_t)(stack_height() - count));
}

value peek(size_t depth) {
  return objects_stack_get_slots(&stack, stack_height() - 1 - depth);
}

value from_number(ptrdiff_t number) {
  require(number >= objects_value_MIN_number && number <= objects_value_MAX_number,
          "the number is out of range");
  return objects_value_from_number(number);
}

ptrdiff_t to_number(value number) {
  require(objects_value_is_number(number), "expected a number");
  return objects_value_get_number(number);
}

static bool is_nil(value tested) {
  return objects_value_is_object(tested) && objects_value_get_object(tested) == NULL;
}

objects_object_t* to_object(value object, objects_kind_t kind) {
  require(objects_value_is_object(object) && !is_nil(object), "expected an object");
  objects_object_t* result = objects_value_get_object(object);
  require(objects_object_get_type(result) == kind, "expected another kind of object");
  return result;
}

static const objects_string_t* to_string(value string) {
  return objects_string_from_object(to_object(string, objects_kind_STRING));
}

static objects_table_t* to_table(value table) {
  return objects_table_from_object(to_object(table, objects_kind_TABLE));
}

static void* allocated(void* object) {
  require(object != NULL, "out of memory");
  return object;
}

void make_string(const char* bytes, size_t length) {
  objects_string_t* string = allocated(objects_string_new(heap_allocator(), length));
  uint16_t hash = 0;
  for (size_t i = 0; i < length; i++) {
    objects_string_set_bytes(string, i, bytes[i]);
    hash = (uint16_t)(hash * 31U + (unsigned char)bytes[i]);
  }
  objects_string_set_hash(string, hash);
  push(objects_value_from_object(objects_string_as_object(string)));
}

void make_array(size_t length) {
  objects_array_t* array = allocated(objects_array_new(heap_allocator(), length));
  for (size_t i = length; i > 0; i--) {
    objects_array_set_items(array, i - 1, pop());
  }
  push(objects_value_from_object(objects_array_as_object(array)));
}

void make_code(const char* name, const objects_instruction_t* instructions,
               size_t instruction_count, size_t constant_count) {
  objects_code_t* code = allocated(
      objects_code_new(heap_allocator(), strlen(name), instruction_count, constant_count));
  memcpy(objects_code_at_name(code, 0), name, objects_code_lengthof_name(code));
  for (size_t i = 0; i < instruction_count; i++) {
    objects_code_set_instructions(code, i, instructions[i]);
  }
  for (size_t i = constant_count; i > 0; i--) {
    objects_code_set_constants(code, i - 1, pop());
  }
  push(objects_value_from_object(objects_code_as_object(code)));
}

void make_closure(size_t capture_count) {
  objects_closure_t* closure = allocated(objects_closure_new(heap_allocator(), capture_count));
  for (size_t i = capture_count; i > 0; i--) {
    objects_closure_set_captured(closure, i - 1, pop());
  }
  objects_closure_set_code(closure, objects_code_from_object(to_object(pop(), objects_kind_CODE)));
  push(objects_value_from_object(objects_closure_as_object(closure)));
}

void make_table(void) {
  objects_table_t* table = allocated(objects_table_new(heap_allocator()));
  push(objects_value_from_object(objects_table_as_object(table)));
}

// Never an address, since objects move.
static size_t hash_of(value key) {
  return objects_value_is_number(key) ? (size_t)to_number(key)
                                      : objects_string_get_hash(to_string(key));
}

static bool same_key(value a, value b) {
  if (objects_value_is_number(a) || objects_value_is_number(b)) {
    return objects_value_is_number(a) && objects_value_is_number(b) && to_number(a) == to_number(b);
  }
  const objects_string_t* x = to_string(a);
  const objects_string_t* y = to_string(b);
  const size_t length = objects_string_get_length(x);
  return length == objects_string_get_length(y) &&
         memcmp(objects_string_at_bytes(x, 0), objects_string_at_bytes(y, 0), length) == 0;
}

// The node that holds the key, or else the free one where it belongs. One is always free.
static size_t find_node(const objects_nodes_t* nodes, value key) {
  const size_t mask = objects_nodes_lengthof_node(nodes) - 1;
  for (size_t i = hash_of(key) & mask;; i = (i + 1) & mask) {
    const value held = objects_nodes_get_node_key(nodes, i);
    if (is_nil(held) || same_key(held, key)) {
      return i;
    }
  }
}

// Returns whether the key is new.
static bool put(objects_nodes_t* nodes, value key, value item) {
  const size_t i = find_node(nodes, key);
  const bool is_new = is_nil(objects_nodes_get_node_key(nodes, i));
  objects_nodes_set_node_key(nodes, i, key);
  objects_nodes_set_node_value(nodes, i, item);
  return is_new;
}

static size_t node_count(const objects_table_t* table) {
  const objects_nodes_t* nodes = objects_table_get_nodes(table);
  return nodes == NULL ? 0 : objects_nodes_lengthof_node(nodes);
}

static void grow_table(size_t depth) {
  const objects_nodes_t* old = objects_table_get_nodes(to_table(peek(depth)));
  const size_t log2_length = old == NULL ? 2 : objects_nodes_get_log2_length(old) + 1U;
  objects_nodes_t* nodes = allocated(objects_nodes_new(heap_allocator(), log2_length));

  // The table and its old nodes may have moved.
  objects_table_t* table = to_table(peek(depth));
  old = objects_table_get_nodes(table);
  for (size_t i = 0; i < node_count(table); i++) {
    const value key = objects_nodes_get_node_key(old, i);
    if (!is_nil(key)) {
      put(nodes, key, objects_nodes_get_node_value(old, i));
    }
  }
  objects_table_set_nodes(table, nodes);
}

value table_get(value table, value key) {
  const objects_nodes_t* nodes = objects_table_get_nodes(to_table(table));
  return nodes == NULL ? objects_value_from_object(NULL)
                       : objects_nodes_get_node_value(nodes, find_node(nodes, key));
}

void table_set(void) {
  const size_t used = objects_table_get_used(to_table(peek(2)));
  if (used >= node_count(to_table(peek(2))) / 4 * 3) {
    grow_table(2);
  }
  objects_table_t* table = to_table(peek(2));
  if (put(objects_table_get_nodes(table), peek(1), peek(0))) {
    objects_table_set_used(table, (objects_count_t)(used + 1));
  }
  drop(3);
}
