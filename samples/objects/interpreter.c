#include "interpreter.h"

#include <stdio.h>
#include <string.h>

#include "values.h"

// It lies outside the heap, so that a string can be made from it.
typedef struct text {
  char bytes[128];
  size_t length;
} text;

static void append(text* to, const char* bytes, size_t length) {
  require(length <= sizeof to->bytes - to->length, "the text is too long");
  memcpy(to->bytes + to->length, bytes, length);
  to->length += length;
}

static void append_word(text* to, const char* word) {
  append(to, word, strlen(word));
}

static void append_value(text* to, value shown);

static void append_object(text* to, const objects_object_t* object) {
  const objects_string_t* string = objects_string_from_object(object);
  const objects_array_t* array = objects_array_from_object(object);
  const objects_closure_t* closure = objects_closure_from_object(object);
  if (string != NULL) {
    append(to, objects_string_at_bytes(string, 0), objects_string_get_length(string));
  } else if (array != NULL) {
    append_word(to, "[");
    for (size_t i = 0; i < objects_array_get_length(array); i++) {
      append_word(to, i == 0 ? "" : ", ");
      append_value(to, objects_array_get_items(array, i));
    }
    append_word(to, "]");
  } else if (closure != NULL) {
    const objects_code_t* code = objects_closure_get_code(closure);
    append_word(to, "function ");
    append(to, objects_code_at_name(code, 0), objects_code_get_name_length(code));
  } else {
    append_word(to, object == NULL ? "nil" : "object");
  }
}

static void append_value(text* to, value shown) {
  if (objects_value_is_number(shown)) {
    char digits[24];
    snprintf(digits, sizeof digits, "%td", objects_value_get_number(shown));
    append_word(to, digits);
  } else if (objects_value_is_flag(shown)) {
    append_word(to, objects_value_get_flag(shown) ? "true" : "false");
  } else {
    append_object(to, objects_value_get_object(shown));
  }
}

static text pop_as_text(size_t count) {
  text result = {.length = 0};
  for (size_t depth = count; depth > 0; depth--) {
    append_value(&result, peek(depth - 1));
  }
  drop(count);
  return result;
}

static void calculate(objects_opcode_t opcode) {
  const ptrdiff_t b = to_number(pop());
  const ptrdiff_t a = to_number(pop());
  if (opcode == objects_opcode_ADD) {
    push(from_number(a + b));
  } else if (opcode == objects_opcode_LESS) {
    push(objects_value_from_flag(a < b));
  } else {
    require(b != 0, "division by zero");
    push(from_number(a % b));
  }
}

void call(size_t argument_count) {
  const size_t frame = stack_height() - argument_count - 1;
  size_t next = 0;
  for (;;) {
    // The last instruction may have moved the closure and its code.
    const objects_closure_t* closure = objects_closure_from_object(
        to_object(objects_stack_get_slots(&stack, frame), objects_kind_CLOSURE));
    const objects_code_t* code = objects_closure_get_code(closure);
    const objects_instruction_t instruction = objects_code_get_instructions(code, next++);
    const size_t n = instruction.n;

    switch (instruction.opcode) {
      case objects_opcode_CONSTANT:
        push(objects_code_get_constants(code, n));
        break;
      case objects_opcode_LOCAL:
        push(objects_stack_get_slots(&stack, frame + n));
        break;
      case objects_opcode_STORE:
        objects_stack_set_slots(&stack, frame + n, pop());
        break;
      case objects_opcode_CAPTURED:
        push(objects_closure_get_captured(closure, n));
        break;
      case objects_opcode_ADD:
      case objects_opcode_REMAINDER:
      case objects_opcode_LESS:
        calculate(instruction.opcode);
        break;
      case objects_opcode_JOIN: {
        const text joined = pop_as_text(2);
        make_string(joined.bytes, joined.length);
        break;
      }
      case objects_opcode_MAKE_ARRAY:
        make_array(n);
        break;
      case objects_opcode_MAKE_TABLE:
        make_table();
        break;
      case objects_opcode_MAKE_CLOSURE:
        make_closure(n);
        break;
      case objects_opcode_GET: {
        const value key = pop();
        push(table_get(pop(), key));
        break;
      }
      case objects_opcode_SET:
        table_set();
        break;
      case objects_opcode_JUMP:
        next = n;
        break;
      case objects_opcode_JUMP_UNLESS:
        next = objects_value_get_flag(pop()) ? next : n;
        break;
      case objects_opcode_CALL:
        call(n);
        break;
      case objects_opcode_RETURN: {
        const value result = pop();
        drop(stack_height() - frame);
        push(result);
        return;
      }
      case objects_opcode_PRINT: {
        const text line = pop_as_text(1);
        printf("%.*s\n", (int)line.length, line.bytes);
        break;
      }
      default:
        require(false, "unknown opcode");
    }
  }
}
