// The parts of making a class's record. Each gives false if it fails.
#pragma once

#include "core/memory.hpp"
#include "loader/state.hpp"

namespace vm {

// A member of the file with its symbols, in the order of the class's table.
struct SortedMember {
  Symbol name;
  Symbol descriptor;
  u16 access;
  // The offset of its attributes in the file.
  u32 attributes;
};

bool place_fields(Class type, const ClassFile& file, std::span<const SortedMember> fields);

// Gives each method that can be overridden its slot, and fills in the class's virtual methods.
bool assign_slots(const ClassFile& file, Class super, std::span<classes_method_t> methods,
                  Buffer<u32>& virtuals);

// With the methods that serve each, if the class can have instances.
bool make_interface_table(Class type, std::span<const u32> interfaces);

// A list among the records, or 0.
u32 store_list(std::span<const u32> first, std::span<const u32> second = {});

}  // namespace vm
