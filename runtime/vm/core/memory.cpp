#include "core/memory.hpp"

#include <cstring>

#include "core/errors.hpp"
#include "core/records.hpp"

namespace vm {
namespace {

constexpr usize kScratchAlignment = 8;

Failure run_out() {
  return fail(Trap::outOfRecords, "no room for classes, stacks or monitors");
}

}  // namespace

void* allocate_untouched(Arena& arena, usize bytes, usize alignment) {
  const usize padding = -reinterpret_cast<usize>(arena.low) & (alignment - 1);
  const auto room = static_cast<usize>(arena.high - arena.low);
  if (padding > room || bytes > room - padding) {
    return run_out();
  }
  char* block = arena.low + padding;
  // Padding goes into images too, which must not depend on what the memory held.
  std::memset(arena.low, 0, padding);
  arena.low = block + bytes;
  return block;
}

void* allocate(Arena& arena, usize bytes, usize alignment) {
  void* block = allocate_untouched(arena, bytes, alignment);
  return block != nullptr ? std::memset(block, 0, bytes) : nullptr;
}

sde_allocator allocator_for(Arena& arena) {
  const auto take = [](void* state, usize bytes, usize alignment) {
    return allocate_untouched(*static_cast<Arena*>(state), bytes, alignment);
  };
  return {take, nullptr, &arena};
}

u32 new_list(Arena& arena, usize length) {
  const classes_list_t* list = classes_list_new(allocator_for(arena), length);
  return list != nullptr ? offset_of(list) : 0;
}

u32 new_static(usize bytes) {
  const void* cell = allocate(*machine().static_arena, bytes, objects_int_cell_ALIGNOF);
  return cell != nullptr ? static_cast<u32>(static_cast<const char*>(cell) - machine().statics) : 0;
}

u32 new_static_root() {
  const u32 cell = new_static(objects_reference_cell_SIZEOF);
  return cell != 0 && add_root(static_at<char>(cell)) ? cell : 0;
}

bool add_root(char* cell) {
  Machine& vm = machine();
  classes_static_root_t* root = classes_static_root_new(records());
  if (root == nullptr) {
    return false;
  }
  classes_static_root_set_cell(root, static_cast<u32>(cell - vm.statics));
  classes_static_root_set_previous(root, vm.newest_root);
  vm.newest_root = offset_of(root);
  return true;
}

void* allocate_scratch(usize bytes) {
  Arena& arena = machine().memory;
  const usize rounded = round_up(bytes, kScratchAlignment);
  if (rounded > static_cast<usize>(arena.high - arena.low)) {
    return run_out();
  }
  arena.high -= rounded;
  return std::memset(arena.high, 0, rounded);
}

}  // namespace vm
