#include "expect.h"
#include "heap.h"
#include "model.h"

static heap_node_t nodes[3];

model_bits_t to_index(void* object) {
  return (model_bits_t)(object == NULL ? 0 : (heap_node_t*)object - nodes);
}

void* from_index(model_bits_t stored) {
  return stored == 0 ? NULL : &nodes[stored];
}

int main(void) {
  EXPECT(heap_WIDTH == 2 && heap_node_SIZEOF == 4);
  heap_node_set_next(&nodes[1], &nodes[2]);
  EXPECT(heap_node_get_next(&nodes[1]) == &nodes[2]);
}
