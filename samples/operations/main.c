// The client. It knows nothing of either implementation.
#include <stdio.h>

#include "operations.h"

static void add_integers(int32_t a, int32_t b) {
  const operations_integer_t sum =
      operations_addition_integer(operations_make_integer(a), operations_make_integer(b));
  printf("  %ld + %ld = %ld\n", (long)a, (long)b, (long)operations_value_of_integer(sum));
}

static void add_floats(double a, double b, double c) {
  operations_float_t sum = operations_make_float(a);
  sum = operations_addition_float(sum, operations_make_float(b));
  sum = operations_addition_float(sum, operations_make_float(c));
  printf("  %g + %g + %g = %g\n", a, b, c, operations_value_of_float(sum));
}

static void add_doubles(double a, double b, double c) {
  operations_double_t sum = operations_make_double(a);
  sum = operations_addition_double(sum, operations_make_double(b));
  sum = operations_addition_double(sum, operations_make_double(c));
  printf("  %g + %g + %g = %g\n", a, b, c, operations_value_of_double(sum));
}

// The second sum of each type needs the wider implementation.
int main(void) {
  printf("integer, %zu bytes\n", sizeof(operations_integer_t));
  add_integers(1200, 34);
  add_integers(20000, 20000);

  printf("float, %zu bytes\n", sizeof(operations_float_t));
  add_floats(1.5, 2.25, -1);
  add_floats(1e10, 1, -1e10);

  printf("double, %zu bytes\n", sizeof(operations_double_t));
  add_doubles(1e10, 1, -1e10);
  add_doubles(1e20, 1, -1e20);
}
