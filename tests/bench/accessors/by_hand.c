// The types of bench.idl as a careful C programmer would write them, in the same layouts.
#include <stdbool.h>

#include "loops.h"

struct particle {
  int32_t x;
  int32_t y;
  uint16_t age;
  int16_t dx;
  int16_t dy;
};

struct node {
  struct node* next;
  uint32_t weight;
};

struct counters {
  uint32_t total;
  uint32_t size;
  uint32_t buckets[16];
};

struct header {
  uint32_t id;
  uint32_t kind : 4;
  uint32_t age : 3;
  uint32_t marked : 1;
  int32_t delta : 8;
  uint32_t size : 16;
};

struct instruction {
  uint32_t line;
  uint32_t op : 6;
  uint32_t a : 8;
  uint32_t b : 9;
  uint32_t c : 9;
};

enum { NIL, NUMBER, PAIR };

struct variant {
  union {
    int32_t number;
    struct {
      int16_t left;
      int16_t right;
    };
  };
  uint8_t kind;
};

struct code {
  uint32_t constant_count;
  uint32_t line_count;
  uint32_t op_count;
  uint32_t constants[];
};

static inline uint32_t* lines_of(struct code* code) {
  return code->constants + code->constant_count;
}

static inline uint16_t* ops_of(struct code* code) {
  return (uint16_t*)(lines_of(code) + code->line_count);
}

struct matrix {
  uint16_t rows;
  uint16_t columns;
  int32_t cells[];
};

struct __attribute__((packed)) packet {
  uint8_t version_and_words;
  uint16_t length;
  uint32_t source;
};

struct vector {
  uint32_t length;
  uintptr_t items[];
};

uint32_t mix_in(uint32_t hash, uint32_t item);

uint32_t by_hand_fields_update(void* memory, size_t count) {
  struct particle* all = memory;
  for (struct particle* one = all; one < all + count; ++one) {
    one->x += one->dx;
    one->y += one->dy;
    ++one->age;
  }
  return 0;
}

uint32_t by_hand_fields_list(void* memory, size_t count) {
  uint32_t sum = (uint32_t)count;
  for (const struct node* node = memory; node != NULL; node = node->next) {
    sum += node->weight;
  }
  return sum;
}

uint32_t by_hand_fields_beside_array(void* memory, size_t count) {
  struct counters* counters = memory;
  for (uint32_t item = 0; item < count; ++item) {
    counters->buckets[item & (counters->size - 1)] += item;
    ++counters->total;
  }
  return 0;
}

uint32_t by_hand_bits_read(void* memory, size_t count) {
  const struct header* all = memory;
  uint32_t sum = 0;
  for (const struct header* one = all; one < all + count; ++one) {
    if (one->marked) {
      sum += (uint32_t)one->size + (uint32_t)one->age;
      const int32_t delta = one->delta;
      sum += (uint32_t)delta;
    }
  }
  return sum;
}

uint32_t by_hand_bits_write(void* memory, size_t count) {
  struct header* all = memory;
  for (struct header* one = all; one < all + count; ++one) {
    one->age = (one->age + 1U) & 7U;
    one->marked = 0;
  }
  return 0;
}

uint32_t by_hand_bits_decode(void* memory, size_t count) {
  const struct instruction* all = memory;
  uint32_t sum = 0;
  for (const struct instruction* one = all; one < all + count; ++one) {
    sum = sum * 3 + (uint32_t)(one->op ^ one->a);
    sum += (uint32_t)(one->b ^ one->c);
  }
  return sum;
}

uint32_t by_hand_bits_encode(void* memory, size_t count) {
  struct instruction* all = memory;
  for (uint32_t index = 0; index < count; ++index) {
    all[index].a = index & 255U;
    all[index].b = (index * 3) & 511U;
  }
  return 0;
}

uint32_t by_hand_union_read(void* memory, size_t count) {
  const struct variant* all = memory;
  int32_t sum = 0;
  for (const struct variant* one = all; one < all + count; ++one) {
    if (one->kind == NUMBER) {
      sum += one->number;
    } else if (one->kind == PAIR) {
      sum += one->left - one->right;
    }
  }
  return (uint32_t)sum;
}

uint32_t by_hand_union_write(void* memory, size_t count) {
  struct variant* all = memory;
  for (struct variant* one = all; one < all + count; ++one) {
    if (one->kind == PAIR) {
      const int32_t sum = one->left + one->right;
      one->kind = NUMBER;
      one->number = sum;
    } else {
      one->kind = PAIR;
      one->left = 1;
      one->right = (int16_t)count;
    }
  }
  return 0;
}

uint32_t by_hand_dynamic_first(void* memory, size_t count) {
  const struct code* code = memory;
  uint32_t sum = (uint32_t)count;
  for (size_t index = 0; index < code->constant_count; ++index) {
    sum = sum * 3 + code->constants[index];
  }
  return sum;
}

uint32_t by_hand_dynamic_second(void* memory, size_t count) {
  uint32_t* lines = lines_of(memory);
  for (size_t index = 0; index < count; ++index) {
    lines[index] = (uint32_t)index;
  }
  return 0;
}

uint32_t by_hand_dynamic_third(void* memory, size_t count) {
  struct code* code = memory;
  const uint32_t* lines = lines_of(code);
  uint16_t* ops = ops_of(code);
  const size_t length = code->op_count;
  for (size_t index = 0; index < length; ++index) {
    ops[index] = (uint16_t)(lines[index] + count);
  }
  return 0;
}

uint32_t by_hand_dynamic_matrix(void* memory, size_t count) {
  struct matrix* matrix = memory;
  for (size_t row = 1; row < matrix->rows; ++row) {
    for (size_t column = 0; column < matrix->columns; ++column) {
      const int32_t above = matrix->cells[(row - 1) * matrix->columns + column];
      matrix->cells[row * matrix->columns + column] = above + (int32_t)count;
    }
  }
  return 0;
}

uint32_t by_hand_packed_big_endian(void* memory, size_t count) {
  const struct packet* all = memory;
  uint32_t sum = 0;
  for (const struct packet* one = all; one < all + count; ++one) {
    sum += __builtin_bswap32(one->source) + __builtin_bswap16(one->length);
    sum ^= one->version_and_words & 15U;
  }
  return sum;
}

uint32_t by_hand_word_arithmetic(void* memory, size_t count) {
  struct vector* vector = memory;
  for (size_t index = 0; index < count; ++index) {
    const uintptr_t item = vector->items[index];
    if ((item & 1) != 0) {
      const intptr_t number = (intptr_t)item >> 1;
      vector->items[index] = (uintptr_t)(number * 5 + 3) << 1 | 1;
    }
  }
  return 0;
}

uint32_t by_hand_word_visit(void* memory, size_t count) {
  const struct vector* vector = memory;
  uint32_t sum = (uint32_t)count;
  for (size_t index = 0; index < vector->length; ++index) {
    const union {
      uintptr_t bits;
      const struct vector* vector;
    } item = {vector->items[index]};
    if ((item.bits & 1) == 0 && item.vector != NULL) {
      sum += item.vector->length;
    }
  }
  return sum;
}

uint32_t by_hand_service_call(void* memory, size_t count) {
  const struct particle* all = memory;
  uint32_t hash = 0;
  for (const struct particle* one = all; one < all + count; ++one) {
    hash = mix_in(hash, one->age);
  }
  return hash;
}
