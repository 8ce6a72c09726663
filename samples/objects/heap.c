// Cheney's collector. It asks the generated code for each object's size and references, so it
// needs no change for a new type, a new layout or another way to store references.
#include "heap.h"

#include <assert.h>
#include <string.h>

// The first bytes stay unused, so that the offset 0 can stand for NULL.
enum { GRAIN = objects_moved_ALIGNOF, UNUSED_BYTES = objects_space_ALIGNOF };

_Alignas(objects_space_t) char heap_memory[UNUSED_BYTES + 2 * objects_space_SIZEOF];

static struct {
  sde_arena spaces[2];
  size_t current;
  objects_stack_t* roots;
  bool collect_at_every_allocation;
  size_t allocations;
  size_t collections;
} heap;

static char* space_memory(size_t index) {
  return heap_memory + UNUSED_BYTES + index * objects_space_SIZEOF;
}

void heap_start(objects_stack_t* roots, bool collect_at_every_allocation) {
  sde_arena_init(&heap.spaces[0], space_memory(0), objects_space_SIZEOF);
  sde_arena_init(&heap.spaces[1], space_memory(1), objects_space_SIZEOF);
  heap.roots = roots;
  heap.collect_at_every_allocation = collect_at_every_allocation;
}

// Every object has room to become a `moved`, and ends where the next one starts.
size_t heap_footprint(size_t size) {
  return size < objects_moved_SIZEOF ? objects_moved_SIZEOF : (size + GRAIN - 1) / GRAIN * GRAIN;
}

static void* take(size_t size) {
  const sde_allocator space = sde_arena_allocator(&heap.spaces[heap.current]);
  return space.allocate(space.state, heap_footprint(size), GRAIN);
}

static objects_object_t* evacuate(objects_object_t* object) {
  const objects_moved_t* moved = objects_moved_from_object(object);
  if (moved != NULL) {
    return objects_moved_get_to(moved);
  }
  // The spaces are of one size, so there is always room for the copy.
  const size_t size = objects_object_sizeof(object);
  objects_object_t* copy = memcpy(take(size), object, size);
  objects_moved_set_to(objects_moved_init_at(object, heap_footprint(size)), copy);
  return copy;
}

static bool update_slot(void* context, sde_slot slot) {
  (void)context;
  objects_object_t* object = sde_slot_get(slot);
  if (object != NULL) {
    sde_slot_set(slot, evacuate(object));
  }
  return true;
}

size_t heap_collect(void) {
  sde_arena* from = &heap.spaces[heap.current];
  heap.current = 1 - heap.current;
  const sde_arena* to = &heap.spaces[heap.current];

  objects_stack_visit_refs(heap.roots, update_slot, NULL, NULL);
  // The copies before `scanned` refer only to copies.
  size_t scanned = 0;
  while (scanned < sde_arena_mark(to)) {
    objects_object_t* object = (void*)(space_memory(heap.current) + scanned);
    objects_object_visit_refs(object, update_slot, NULL, NULL);
    scanned += heap_footprint(objects_object_sizeof(object));
  }

  // Under AddressSanitizer this poisons the old space, which exposes any stale pointer.
  sde_arena_reset(from, 0);
  heap.collections++;
  return scanned;
}

static void* allocate(void* state, size_t size, size_t alignment) {
  (void)state;
  (void)alignment;
  assert(alignment <= GRAIN);
  heap.allocations++;
  void* memory = heap.collect_at_every_allocation ? NULL : take(size);
  if (memory == NULL) {
    heap_collect();
    memory = take(size);
  }
  return memory;
}

// Only a collection frees memory.
static void release(void* state, void* memory, size_t size, size_t alignment) {
  (void)state;
  (void)memory;
  (void)size;
  (void)alignment;
}

sde_allocator heap_allocator(void) {
  return (sde_allocator){allocate, release, NULL};
}

size_t heap_allocations(void) {
  return heap.allocations;
}

size_t heap_collections(void) {
  return heap.collections;
}
