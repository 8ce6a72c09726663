// A heap of two spaces, with a copying collector.
//
// Any allocation may move every object. Only references on the stack, and in the objects that it
// reaches, are updated: a pointer or a value in a C variable must be read again afterwards.
#ifndef HEAP_H
#define HEAP_H

#include "objects.h"

void heap_start(objects_stack_t* roots, bool collect_at_every_allocation);

// Gives NULL if the live objects leave no room.
sde_allocator heap_allocator(void);

// The bytes of heap that an object of this size takes.
size_t heap_footprint(size_t size);

// Returns the bytes that are still in use.
size_t heap_collect(void);

size_t heap_allocations(void);
size_t heap_collections(void);

#endif
