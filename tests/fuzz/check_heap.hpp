// The machine's memory is one block, in which ASan sees no fault. These take its place.
#pragma once

#include <cstddef>

namespace vm::fuzz {

inline constexpr std::size_t kHeapBytes = 48 << 10;

// Every reference in the heap, the roots and the stacks is to an object, and one in a field or an
// array is to an object of the declared class.
void check_heap();

// Before any other allocation, for `disturb_heap`.
void add_ballast();

// After a collection: spoils the free memory, and makes the next collection move every object.
void disturb_heap();

}  // namespace vm::fuzz
