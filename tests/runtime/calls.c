// One `new` or `delete` in each function, for the tests that read what it compiles to.
#include "things.h"

SDE_BEGIN_C

void* pool_new_pair(sde_pool* pool) {
  return things_pair_new(sde_pool_allocator(pool));
}

void* pool_new_vector(sde_pool* pool) {
  return things_vector_new(sde_pool_allocator(pool));
}

void* pool_new_record(sde_pool* pool) {
  return things_record_new(sde_pool_allocator(pool));
}

void* pool_new_dot(sde_pool* pool) {
  return things_dot_new(sde_pool_allocator(pool));
}

void* pool_new_text(sde_pool* pool, size_t length) {
  return things_text_new(sde_pool_allocator(pool), length);
}

void pool_delete_pair(sde_pool* pool, things_pair_t* pair) {
  things_pair_delete(sde_pool_allocator(pool), pair);
}

void pool_delete_page(sde_pool* pool, things_page_t* page) {
  things_page_delete(sde_pool_allocator(pool), page);
}

void pool_delete_text(sde_pool* pool, things_text_t* text) {
  things_text_delete(sde_pool_allocator(pool), text);
}

void* arena_new_pair(sde_arena* arena) {
  return things_pair_new(sde_arena_allocator(arena));
}

void* arena_new_text(sde_arena* arena, size_t length) {
  return things_text_new(sde_arena_allocator(arena), length);
}

void arena_delete_text(sde_arena* arena, things_text_t* text) {
  things_text_delete(sde_arena_allocator(arena), text);
}

static void* pop(void* state, size_t size, size_t alignment) {
  (void)alignment;
  return *(char**)state -= size;
}

void* user_new_pair(char** top) {
  const sde_allocator allocator = {pop, NULL, top};
  return things_pair_new(allocator);
}

#if __STDC_HOSTED__
void* heap_new_pair(void) {
  return things_pair_new(sde_heap());
}
#endif

SDE_END_C
