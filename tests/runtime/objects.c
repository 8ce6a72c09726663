// Generated `new` and `delete`, with each allocator and with one of the user's.
#include <string.h>

#include "expect.h"
#include "things.h"

SDE_ALIGNAS(256) static char buffer[1 << 15];

size_t blob_length(const things_blob_t* blob) {
  (void)blob;
  return 0;
}

// Several are live at once, so that no alignment is met by chance.
static void objects_are_aligned(sde_allocator allocator) {
  things_byte_t* bytes[4];
  things_vector_t* vectors[4];
  things_line_t* lines[4];
  things_tile_t* tiles[4];
  things_matrix_t* matrices[4];
  for (size_t index = 0; index < 4; ++index) {
    bytes[index] = things_byte_new(allocator);
    vectors[index] = things_vector_new(allocator);
    lines[index] = things_line_new(allocator);
    tiles[index] = things_tile_new(allocator, 70 * index);
    matrices[index] = things_matrix_new(allocator);
    EXPECT(vectors[index] != NULL && (uintptr_t)vectors[index] % 16 == 0);
    EXPECT(lines[index] != NULL && (uintptr_t)lines[index] % 64 == 0);
    EXPECT(tiles[index] != NULL && (uintptr_t)tiles[index] % 128 == 0);
    EXPECT(matrices[index] != NULL && (uintptr_t)matrices[index] % 256 == 0);
  }
  for (size_t index = 0; index < 4; ++index) {
    things_byte_delete(allocator, bytes[index]);
    things_vector_delete(allocator, vectors[index]);
    things_line_delete(allocator, lines[index]);
    things_tile_delete(allocator, tiles[index]);
    things_shape_delete(allocator, things_matrix_as_shape(matrices[index]));
  }
}

// Out of line, so that the size is not a constant.
__attribute__((noinline)) static void* zero_blob(size_t start, size_t size) {
  return things_blob_init_at(buffer + start, size, size);
}

static void expect_zeroed_exactly(const void* object, size_t start, size_t size) {
  EXPECT(object == buffer + start);
  EXPECT(is_filled(buffer, start, 0xAA));
  EXPECT(is_filled(buffer + start, size, 0));
  EXPECT(is_filled(buffer + start + size, 64, 0xAA));
  memset(buffer + start, 0xAA, size);
}

#define ZERO_CONSTANT(size) expect_zeroed_exactly(sde_init_at(buffer + 33, size, size, 1), 33, size)

static void zeroing_covers_the_object_and_nothing_else(void) {
  memset(buffer, 0xAA, 1024);
  for (size_t size = 1; size <= 600; ++size) {
    expect_zeroed_exactly(zero_blob(32 + size % 5, size), 32 + size % 5, size);
  }
  ZERO_CONSTANT(1);
  ZERO_CONSTANT(64);
  ZERO_CONSTANT(65);
  ZERO_CONSTANT(96);
  ZERO_CONSTANT(225);
  ZERO_CONSTANT(255);
  ZERO_CONSTANT(256);
  ZERO_CONSTANT(257);
}

static void a_shrunk_object_returns_to_the_pool_at_its_new_size(void) {
  sde_pool pool;
  sde_pool_init(&pool, buffer, 1024);
  const sde_allocator allocator = sde_pool_allocator(&pool);
  things_text_t* text = things_text_new(allocator, 1000);
  EXPECT(text != NULL && things_text_new(allocator, 10) == NULL);
  EXPECT(things_text_shape_at(text, things_text_sizeof(text), 10) == text);
  const uintptr_t address = (uintptr_t)text;
  things_text_delete(allocator, text);
  EXPECT(things_text_new(allocator, 1000) == NULL);
  EXPECT((uintptr_t)things_text_new(allocator, 10) == address);
  sde_pool_finish(&pool);
}

typedef struct call {
  int count;
  void* memory;
  size_t size;
  size_t alignment;
} call;

typedef struct spy {
  void* answer;
  call allocation;
  call release;
} spy;

static void note(call* last, void* memory, size_t size, size_t alignment) {
  const call next = {last->count + 1, memory, size, alignment};
  *last = next;
}

static void* spy_allocate(void* state, size_t size, size_t alignment) {
  spy* self = (spy*)state;
  note(&self->allocation, self->answer, size, alignment);
  return self->answer;
}

static void spy_release(void* state, void* memory, size_t size, size_t alignment) {
  note(&((spy*)state)->release, memory, size, alignment);
}

static bool was(call last, int count, size_t size, size_t alignment) {
  return last.count == count && last.memory == buffer && last.size == size &&
         last.alignment == alignment;
}

static void a_users_allocator_is_told_each_size_and_alignment(void) {
  static spy seen;
  const sde_allocator allocator = {spy_allocate, spy_release, &seen};
  seen.answer = buffer;

  things_line_delete(allocator, things_line_new(allocator));
  EXPECT(was(seen.allocation, 1, 64, 64) && was(seen.release, 1, 64, 64));

  things_text_t* text = things_text_new(allocator, 9);
  things_text_delete(allocator, things_text_shape_at(text, 11, 3));
  EXPECT(was(seen.allocation, 2, 11, 2) && was(seen.release, 2, 5, 2));

  things_shape_delete(allocator, things_matrix_as_shape(things_matrix_new(allocator)));
  EXPECT(was(seen.allocation, 3, 256, 256) && was(seen.release, 3, 256, 256));
  things_shape_delete(allocator, things_label_as_shape(things_label_new(allocator, 7)));
  EXPECT(was(seen.allocation, 4, 9, 1) && was(seen.release, 4, 9, 1));

  // A refused shape and a null reference never reach it.
  EXPECT(things_text_new(allocator, 65536) == NULL);
  EXPECT(things_blob_new(allocator, SIZE_MAX) == NULL);
  things_pair_delete(allocator, (things_pair_t*)NULL);
  things_shape_delete(allocator, (things_shape_t*)NULL);
  EXPECT(seen.allocation.count == 4 && seen.release.count == 4);

  seen.answer = NULL;
  EXPECT(things_pair_new(allocator) == NULL && things_label_new(allocator, 1) == NULL);
  EXPECT(seen.allocation.count == 6);
}

int main(void) {
  objects_are_aligned(sde_heap());

  sde_arena arena;
  sde_arena_init(&arena, buffer + 1, sizeof buffer - 1);
  objects_are_aligned(sde_arena_allocator(&arena));
  sde_arena_finish(&arena);

  // The buffer lasts only if every block is reused.
  sde_pool pool;
  sde_pool_init(&pool, buffer + 1, sizeof buffer - 1);
  for (int round = 0; round < 500; ++round) {
    objects_are_aligned(sde_pool_allocator(&pool));
  }
  sde_pool_finish(&pool);

  zeroing_covers_the_object_and_nothing_else();
  a_shrunk_object_returns_to_the_pool_at_its_new_size();
  a_users_allocator_is_told_each_size_and_alignment();
  return passed();
}
