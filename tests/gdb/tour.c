// Makes one object of each type of tour.idl, and stops.
#include "tour.h"

#include <string.h>

tour_scalars_t scalars;
tour_point_t point;
tour_fields_t fields;
tour_wire_t* wire;
tour_variant_t variants[3];
tour_overlay_t overlay;
tour_cells_t* cells;
tour_record_t* record;
tour_vector_t* vectors[3];
tour_message_t* messages[3];
tour_jagged_t* jagged;
tour_asked_t* asked;
tour_open_t* open_ended;
tour_triple_t triple;
tour_value_t values[4];
tour_boxed_t boxes[4];
tour_object_t* objects[3];
tour_shape_t* shape;
tour_outline_t* outline;
tour_text_t* long_text;
tour_kind_t kind = tour_kind_LEAF;

size_t ask_length(void* context) {
  return *(size_t*)context;
}

size_t half(const tour_open_t* self) {
  return tour_open_get_twice(self) / 2U;
}

size_t shape_kind(const tour_shape_t* self) {
  return tour_shape_get_corners(self) == 4;
}

void stop(tour_point_t by_value) {
  (void)by_value;
}

static void make_static_objects(void) {
  tour_point_set_x(&point, 3);
  tour_point_set_y(&point, -4);

  tour_scalars_set_flag(&scalars, true);
  tour_scalars_set_small(&scalars, 200);
  tour_scalars_set_negative(&scalars, -5);
  tour_scalars_set_large(&scalars, UINT64_MAX);
  tour_scalars_set_single(&scalars, 1.5F);
  tour_scalars_set_real(&scalars, -0.25);
  tour_scalars_set_letter(&scalars, 'q');
  tour_scalars_set_sign(&scalars, tour_sign_MINUS);
  tour_scalars_set_name(&scalars, "label");
  tour_scalars_set_at(&scalars, &point);
  tour_scalars_set_action(&scalars, make_static_objects);
  memcpy(tour_scalars_raw(&scalars), "a\1c", 3);
  tour_scalars_set_grid(&scalars, 1, 2, 12);

  tour_fields_set_low(&fields, 5);
  tour_fields_set_delta(&fields, -3);
  tour_fields_set_wide(&fields, 1234567);
  tour_fields_set_kind(&fields, tour_kind_LEAF);
  tour_fields_set_on(&fields, true);

  tour_variant_set_pair_a(&variants[0], 1);
  tour_variant_set_pair_b(&variants[0], 2);
  tour_variant_set_after(&variants[0], 9);
  tour_variant_select_kind(&variants[1], tour_kind_LEAF);
  tour_variant_select_kind(&variants[2], 42);
  tour_variant_set_other(&variants[2], 2.5);
  tour_overlay_set_whole(&overlay, 0x01020201);
  tour_triple_set(&triple, 2, 7);
}

static void make_dynamic_arrays(sde_allocator heap) {
  wire = tour_wire_new(heap, 2);
  tour_wire_set_version(wire, 4);
  tour_wire_set_across(wire, 300);
  tour_wire_set_rest(wire, -2);
  tour_wire_set_sum(wire, -70000);
  tour_wire_set_ratio(wire, 0.5F);
  tour_wire_set_little(wire, 258);
  tour_wire_set_words(wire, 1, 513);

  cells = tour_cells_new(heap, 2);
  tour_cells_set_cell_number(cells, 0, 7);
  tour_cells_select_cell_tag(cells, 1, 1);
  tour_cells_set_cell_point(cells, 1, point);

  record = tour_record_new(heap, 2, 1, 3, 2);
  memcpy(tour_name_letters(tour_record_at_first(record), 0), "Ada", 3);
  memcpy(tour_name_letters(tour_record_at_last(record), 0), "Li", 2);
  tour_record_set_grid(record, 1, 0, 10);

  jagged = tour_jagged_new(heap, 1);
  tour_jagged_set_rows_id(jagged, 1, 11);
  tour_jagged_set_rows_bytes(jagged, 1, 0, 12);

  size_t two = 2;
  asked = tour_asked_new(heap, &two);
  tour_asked_set_values(asked, 1, 8);
  open_ended = tour_open_new(heap, 3);
  tour_open_set_twice(open_ended, 6);
  tour_open_set_values(open_ended, 2, 5);
}

static void make_dynamic_unions(sde_allocator heap) {
  for (size_t arm = 0; arm < 3; ++arm) {
    vectors[arm] = tour_vector_new(heap, arm, 2);
    messages[arm] = tour_message_new(heap, arm + 1, 3);
    tour_message_set_foot(messages[arm], 1, 6);
  }
  tour_vector_set_items_b(vectors[0], 1, 4);
  tour_vector_set_items_d(vectors[1], 1, 4.5);
  memcpy(tour_vector_items_o(vectors[2], 0), "abcdef", 6);
  tour_message_set_body_long_id(messages[0], 77);
  memcpy(tour_message_body_long_text(messages[0], 0), "text", 4);
  tour_message_set_body_short(messages[2], 8);
}

static void make_heap(sde_allocator heap) {
  tour_text_t* text = tour_text_new(heap, 2);
  memcpy(tour_text_at_bytes(text, 0), "hi", 2);
  tour_pair_t* pair = tour_pair_new(heap);
  tour_pair_set_head(pair, tour_value_from_object(tour_text_as_object(text)));
  tour_round_t* round = tour_round_new(heap);
  tour_round_set_radius(round, 9);
  tour_pair_set_tail(pair, tour_round_as_object(round));
  objects[0] = tour_pair_as_object(pair);
  objects[1] = tour_text_as_object(text);
  objects[2] = tour_round_as_object(round);

  long_text = tour_text_new(heap, 60000);
  for (size_t index = 0; index < 60000; ++index) {
    tour_text_set_bytes(long_text, index, (char)('a' + index % 26));
  }

  tour_square_t* square = tour_square_new(heap);
  tour_square_set_corners(square, 4);
  tour_square_set_side(square, 2);
  shape = tour_square_as_shape(square);
  outline = (tour_outline_t*)square;

  values[0] = tour_value_from_number(-21);
  values[1] = tour_value_from_flag(true);
  values[2] = tour_value_from_kind(tour_kind_TEXT);
  values[3] = tour_value_from_nil();
  boxes[0] = tour_boxed_from_real(-1.5);
  boxes[1] = tour_boxed_from_number(-7);
  boxes[2] = tour_boxed_from_single(0.75F);
  boxes[3] = tour_boxed_from_object(objects[1]);
}

int main(void) {
  make_static_objects();
  make_dynamic_arrays(sde_heap());
  make_dynamic_unions(sde_heap());
  make_heap(sde_heap());
  stop(point);
}
