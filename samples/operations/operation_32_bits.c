#include "operations_private.h"

operations_integer_t make_integer_4_octets(int32_t value) {
  return (operations_integer_t){.value = value};
}

// Unsigned, so that it wraps.
operations_integer_t addition_integer_4_octets(operations_integer_t a, operations_integer_t b) {
  return make_integer_4_octets((int32_t)((uint32_t)a.value + (uint32_t)b.value));
}

int32_t value_of_integer_4_octets(operations_integer_t a) {
  return a.value;
}

operations_float_t make_float_8_octets(double value) {
  return (operations_float_t){.value = value};
}

operations_float_t addition_float_8_octets(operations_float_t a, operations_float_t b) {
  return make_float_8_octets(a.value + b.value);
}

double value_of_float_8_octets(operations_float_t a) {
  return a.value;
}

operations_double_t make_double_16_octets(double value) {
  return (operations_double_t){.high = value, .low = 0};
}

// Knuth's two-sum: the rounded sum of two finite numbers, and exactly its error.
static operations_double_t exact_sum(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  const double from_a = sum - from_b;
  return (operations_double_t){.high = sum, .low = (a - from_a) + (b - from_b)};
}

operations_double_t addition_double_16_octets(operations_double_t a, operations_double_t b) {
  const operations_double_t highs = exact_sum(a.high, b.high);
  return exact_sum(highs.high, highs.low + a.low + b.low);
}

double value_of_double_16_octets(operations_double_t a) {
  return a.high;
}
