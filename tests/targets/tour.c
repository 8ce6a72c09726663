/* Calls into the header, so that the optimiser's warnings are heard too. */
#include "tour_private.h"

void* fill_matrix(void* memory, size_t capacity, size_t rows, size_t count) {
  tour_matrix_t* matrix = tour_matrix_init_at(memory, capacity, rows, 2, count, 1);
  if (matrix != NULL) {
    tour_matrix_set_cells(matrix, 0, 3, 1.5F);
    tour_matrix_set_rest(matrix, count, 7);
  }
  return matrix;
}

void convert(tour_bits_t* bits, const tour_wire_t* wire) {
  tour_bits_set_d(bits, tour_wire_get_b(wire));
  tour_bits_set_e(bits, tour_wire_get_d(wire));
}
