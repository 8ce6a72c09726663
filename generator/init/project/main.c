#include <stdio.h>

#include "numbers.h"

int main(void) {
  numbers_stack_t* stack = numbers_stack_new(sde_heap());
  if (stack == NULL) {
    return 1;
  }
  int32_t next = 1;
  while (numbers_push(stack, next)) {
    ++next;
  }
  printf("sum %lld, in %d bytes\n", (long long)numbers_sum(stack), numbers_stack_SIZEOF);
  numbers_stack_delete(sde_heap(), stack);
  return 0;
}
