// The sample has no parser. This is the bytecode of:
//
//   function labeller(prefix) { return function label(n) { return prefix .. n } }
//
//   label = labeller("row ")
//   rows = {}
//   for (i = 0; i < 1000; i = i + 1) { rows[label(i % 10)] = [i, i < 995] }
//   print([label, rows[label(3)], rows[label(7)], rows[label(10)]])
//   return rows
#include "script.h"

#include "values.h"

#define OP(name, operand) {.opcode = objects_opcode_##name, .n = (operand)}
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static void make_label(void) {
  static const objects_instruction_t code[] = {
      OP(CAPTURED, 0),
      OP(LOCAL, 1),
      OP(JOIN, 0),
      OP(RETURN, 0),
  };
  make_code("label", code, COUNT(code), 0);
}

static void make_labeller(void) {
  static const objects_instruction_t code[] = {
      OP(CONSTANT, 0),
      OP(LOCAL, 1),
      OP(MAKE_CLOSURE, 1),
      OP(RETURN, 0),
  };
  make_label();
  make_code("labeller", code, COUNT(code), 1);
}

void make_script(void) {
  enum { LABEL = 1, ROWS, I };
  enum { LABELLER, PREFIX, N0, N1, N3, N7, N10, N995, N1000, CONSTANT_COUNT };
  enum { LOOP = 6, END = 27 };
  // clang-format off
  static const objects_instruction_t code[] = {
      // label, rows and i
      OP(CONSTANT, LABELLER), OP(MAKE_CLOSURE, 0), OP(CONSTANT, PREFIX), OP(CALL, 1),
      OP(MAKE_TABLE, 0),
      OP(CONSTANT, N0),
      // i < 1000
      [LOOP] = OP(LOCAL, I), OP(CONSTANT, N1000), OP(LESS, 0), OP(JUMP_UNLESS, END),
      // rows[label(i % 10)] = [i, i < 995]
      OP(LOCAL, ROWS),
      OP(LOCAL, LABEL), OP(LOCAL, I), OP(CONSTANT, N10), OP(REMAINDER, 0), OP(CALL, 1),
      OP(LOCAL, I), OP(LOCAL, I), OP(CONSTANT, N995), OP(LESS, 0), OP(MAKE_ARRAY, 2),
      OP(SET, 0),
      // i = i + 1
      OP(LOCAL, I), OP(CONSTANT, N1), OP(ADD, 0), OP(STORE, I), OP(JUMP, LOOP),
      // print and return
      [END] = OP(LOCAL, LABEL),
      OP(LOCAL, ROWS), OP(LOCAL, LABEL), OP(CONSTANT, N3), OP(CALL, 1), OP(GET, 0),
      OP(LOCAL, ROWS), OP(LOCAL, LABEL), OP(CONSTANT, N7), OP(CALL, 1), OP(GET, 0),
      OP(LOCAL, ROWS), OP(LOCAL, LABEL), OP(CONSTANT, N10), OP(CALL, 1), OP(GET, 0),
      OP(MAKE_ARRAY, 4), OP(PRINT, 0),
      OP(LOCAL, ROWS), OP(RETURN, 0),
  };
  // clang-format on
  static const ptrdiff_t numbers[] = {0, 1, 3, 7, 10, 995, 1000};

  make_labeller();
  make_string("row ", 4);
  for (size_t i = 0; i < COUNT(numbers); i++) {
    push(from_number(numbers[i]));
  }
  make_code("script", code, COUNT(code), CONSTANT_COUNT);
  make_closure(0);
}
