#include "chosen_private.h"
#include "expect.h"
#include "fixed_private.h"
#include "many_private.h"

size_t selection_function(void* context) {
  return *(size_t*)context;
}

size_t dimension_function(void* context) {
  return *(size_t*)context;
}

int main(void) {
  fixed_Object_t fixed;
  EXPECT(sizeof fixed == 8 && fixed_Object_i(&fixed) == fixed_Object_d(&fixed));

  size_t answer = 2;
  chosen_Object_t* chosen = chosen_Object_new(sde_heap(), &answer);
  chosen_Object_set_s(chosen, -300);
  EXPECT(chosen_Object_get_s(chosen) == -300 && chosen_Object_armof(chosen) == 2);
  EXPECT(chosen_Object_s(chosen) + 2 == (char*)chosen + chosen_Object_sizeof(chosen));
  chosen_Object_delete(sde_heap(), chosen);

  many_Object_t* many = many_Object_new(sde_heap(), &answer);
  many_Object_set_d(many, 1, 0.5);
  many_Object_set_bo(many, 0, true);
  EXPECT(many_Object_get_d(many, 1) == 0.5 && many_Object_lengthof(many) == 2);
  many_Object_delete(sde_heap(), many);
}
