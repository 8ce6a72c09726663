#include "expect.h"
#include "types_private.h"

size_t dim(void* context) {
  return *(size_t*)context;
}

int main(void) {
  EXPECT(sizeof(types_int_t) == 2 && sizeof(types_frame_t) == 16);
  types_frame_t frame;
  EXPECT(types_frame_size(&frame) == (char*)&frame + types_frame_OFFSETOF_size);
  types_matrice_t matrice;
  EXPECT(types_matrice(&matrice, 4, 1) == (char*)&matrice + 36);
  size_t length = 3;
  types_array_t* array = types_array_new(sde_heap(), &length);
  EXPECT(types_array(array, 3) == (char*)array + types_array_sizeof(array));
  EXPECT(types_array(array, 3) - types_array(array, 0) == 12);
  types_array_delete(sde_heap(), array);
}
