#include "bench.h"
#include "loops.h"

uint32_t generated_fields_update(void* memory, size_t count) {
  bench_particle_t* all = memory;
  for (bench_particle_t* one = all; one < all + count; ++one) {
    bench_particle_set_x(one, bench_particle_get_x(one) + bench_particle_get_dx(one));
    bench_particle_set_y(one, bench_particle_get_y(one) + bench_particle_get_dy(one));
    bench_particle_set_age(one, (uint16_t)(bench_particle_get_age(one) + 1));
  }
  return 0;
}

uint32_t generated_fields_list(void* memory, size_t count) {
  uint32_t sum = (uint32_t)count;
  for (const bench_node_t* node = memory; node != NULL; node = bench_node_get_next(node)) {
    sum += bench_node_get_weight(node);
  }
  return sum;
}

uint32_t generated_fields_beside_array(void* memory, size_t count) {
  bench_counters_t* counters = memory;
  for (uint32_t item = 0; item < count; ++item) {
    const size_t bucket = item & (bench_counters_get_size(counters) - 1);
    bench_counters_set_buckets(counters, bucket,
                               bench_counters_get_buckets(counters, bucket) + item);
    bench_counters_set_total(counters, bench_counters_get_total(counters) + 1);
  }
  return 0;
}

uint32_t generated_bits_read(void* memory, size_t count) {
  const bench_header_t* all = memory;
  uint32_t sum = 0;
  for (const bench_header_t* one = all; one < all + count; ++one) {
    if (bench_header_get_marked(one) != 0) {
      sum += bench_header_get_size(one) + bench_header_get_age(one);
      sum += (uint32_t)bench_header_get_delta(one);
    }
  }
  return sum;
}

uint32_t generated_bits_write(void* memory, size_t count) {
  bench_header_t* all = memory;
  for (bench_header_t* one = all; one < all + count; ++one) {
    bench_header_set_age(one, (bench_header_get_age(one) + 1) & 7U);
    bench_header_set_marked(one, 0);
  }
  return 0;
}

uint32_t generated_bits_decode(void* memory, size_t count) {
  const bench_instruction_t* all = memory;
  uint32_t sum = 0;
  for (const bench_instruction_t* one = all; one < all + count; ++one) {
    sum = sum * 3 + (bench_instruction_get_op(one) ^ bench_instruction_get_a(one));
    sum += bench_instruction_get_b(one) ^ bench_instruction_get_c(one);
  }
  return sum;
}

uint32_t generated_bits_encode(void* memory, size_t count) {
  bench_instruction_t* all = memory;
  for (uint32_t index = 0; index < count; ++index) {
    bench_instruction_set_a(&all[index], index & 255U);
    bench_instruction_set_b(&all[index], (index * 3) & 511U);
  }
  return 0;
}

uint32_t generated_union_read(void* memory, size_t count) {
  const bench_variant_t* all = memory;
  int32_t sum = 0;
  for (const bench_variant_t* one = all; one < all + count; ++one) {
    if (bench_variant_get_kind(one) == bench_kind_NUMBER) {
      sum += bench_variant_get_number(one);
    } else if (bench_variant_get_kind(one) == bench_kind_PAIR) {
      sum += bench_variant_get_left(one) - bench_variant_get_right(one);
    }
  }
  return (uint32_t)sum;
}

uint32_t generated_union_write(void* memory, size_t count) {
  bench_variant_t* all = memory;
  for (bench_variant_t* one = all; one < all + count; ++one) {
    if (bench_variant_get_kind(one) == bench_kind_PAIR) {
      const int32_t sum = bench_variant_get_left(one) + bench_variant_get_right(one);
      bench_variant_select_kind(one, bench_kind_NUMBER);
      bench_variant_set_number(one, sum);
    } else {
      bench_variant_select_kind(one, bench_kind_PAIR);
      bench_variant_set_left(one, 1);
      bench_variant_set_right(one, (int16_t)count);
    }
  }
  return 0;
}

uint32_t generated_dynamic_first(void* memory, size_t count) {
  const bench_code_t* code = memory;
  uint32_t sum = (uint32_t)count;
  for (size_t index = 0; index < bench_code_lengthof_constants(code); ++index) {
    sum = sum * 3 + bench_code_get_constants(code, index);
  }
  return sum;
}

uint32_t generated_dynamic_second(void* memory, size_t count) {
  bench_code_t* code = memory;
  for (size_t index = 0; index < count; ++index) {
    bench_code_set_lines(code, index, (uint32_t)index);
  }
  return 0;
}

uint32_t generated_dynamic_third(void* memory, size_t count) {
  bench_code_t* code = memory;
  for (size_t index = 0; index < bench_code_lengthof_ops(code); ++index) {
    bench_code_set_ops(code, index, (uint16_t)(bench_code_get_lines(code, index) + count));
  }
  return 0;
}

uint32_t generated_dynamic_matrix(void* memory, size_t count) {
  bench_matrix_t* matrix = memory;
  for (size_t row = 1; row < bench_matrix_lengthof_cells(matrix); ++row) {
    for (size_t column = 0; column < bench_matrix_lengthof1_cells(matrix); ++column) {
      const int32_t above = bench_matrix_get_cells(matrix, row - 1, column);
      bench_matrix_set_cells(matrix, row, column, above + (int32_t)count);
    }
  }
  return 0;
}

uint32_t generated_packed_big_endian(void* memory, size_t count) {
  const bench_packet_t* all = memory;
  uint32_t sum = 0;
  for (const bench_packet_t* one = all; one < all + count; ++one) {
    sum += bench_packet_get_source(one) + bench_packet_get_length(one);
    sum ^= bench_packet_get_words(one);
  }
  return sum;
}

uint32_t generated_word_arithmetic(void* memory, size_t count) {
  bench_vector_t* vector = memory;
  for (size_t index = 0; index < count; ++index) {
    const bench_value_t item = bench_vector_get_items(vector, index);
    if (bench_value_is_number(item)) {
      const ptrdiff_t number = bench_value_get_number(item);
      bench_vector_set_items(vector, index, bench_value_from_number(number * 5 + 3));
    }
  }
  return 0;
}

static bool add_length(void* sum, sde_slot slot) {
  const bench_vector_t* vector = sde_slot_get(slot);
  if (vector != NULL) {
    *(uint32_t*)sum += bench_vector_get_length(vector);
  }
  return true;
}

uint32_t generated_word_visit(void* memory, size_t count) {
  uint32_t sum = (uint32_t)count;
  bench_vector_visit_refs(memory, add_length, &sum, NULL);
  return sum;
}

uint32_t generated_service_call(void* memory, size_t count) {
  const bench_particle_t* all = memory;
  uint32_t hash = 0;
  for (const bench_particle_t* one = all; one < all + count; ++one) {
    hash = bench_mix(hash, bench_particle_get_age(one));
  }
  return hash;
}
