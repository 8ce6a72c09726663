#include "operations_private.h"

operations_integer_t make_integer_2_octets(int32_t value) {
  return (operations_integer_t){.value = (int16_t)value};
}

operations_integer_t addition_integer_2_octets(operations_integer_t a, operations_integer_t b) {
  return make_integer_2_octets((int32_t)a.value + b.value);
}

int32_t value_of_integer_2_octets(operations_integer_t a) {
  return a.value;
}

operations_float_t make_float_4_octets(double value) {
  return (operations_float_t){.value = (float)value};
}

operations_float_t addition_float_4_octets(operations_float_t a, operations_float_t b) {
  return (operations_float_t){.value = a.value + b.value};
}

double value_of_float_4_octets(operations_float_t a) {
  return a.value;
}

operations_double_t make_double_8_octets(double value) {
  return (operations_double_t){.value = value};
}

operations_double_t addition_double_8_octets(operations_double_t a, operations_double_t b) {
  return make_double_8_octets(a.value + b.value);
}

double value_of_double_8_octets(operations_double_t a) {
  return a.value;
}
