#include "numbers_private.h"

bool array_push(numbers_stack_t* into, int32_t value) {
  const uint8_t count = numbers_stack_get_count(into);
  if (count == numbers_CAPACITY) {
    return false;
  }
  numbers_stack_set_items(into, count, value);
  numbers_stack_set_count(into, (uint8_t)(count + 1));
  return true;
}

int64_t array_sum(const numbers_stack_t* of) {
  int64_t sum = 0;
  for (size_t index = 0; index < numbers_stack_get_count(of); ++index) {
    sum += numbers_stack_get_items(of, index);
  }
  return sum;
}
