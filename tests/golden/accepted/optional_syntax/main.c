#include "expect.h"
#include "spelt_private.h"

int main(void) {
  spelt_array_t array;
  spelt_string_set_array(spelt_array_at(&array, 1), 0.5F);
  EXPECT(spelt_array_get(&array, 1).array == 0.5F && sizeof array == 16);
}
