#pragma once

#include <string>
#include <vector>

#include "emit/frame.hpp"

// The sizes and offsets that depend on an object's shape. One rule (sizes.cpp) is written out in
// four ways: read from an object, checked from arguments, checked from received bytes, and as a
// constant expression.
namespace sde::emit {

// These read an object that exists, and are each one operand of type size_t.
std::string stored_length(const Frame& frame, NodeId array);
std::string stored_stride(const Frame& frame, NodeId element);
// Within the node's region.
std::string stored_offset(const Frame& frame, NodeId dynamic);
// The same, even if the object keeps it in a hidden member.
std::string computed_offset(const Frame& frame, NodeId dynamic);
// Of the array's elements, how many are traced: now, or once `changed` holds the variable `value`.
std::string live_length(const Frame& frame, NodeId array, NodeId changed = kNone);

// The functions that the above call, and sde_sizeof_T for a dynamic type.
void define_size_functions(Text& out, const Frame& frame);

// `values` names a size_t for each of the type's shape values.
// The body of a function that gives the object's size, or 0 if it is refused.
void write_measurement(Text& out, const Frame& frame, const std::vector<std::string>& values);
std::string constant_size(const Frame& frame, const std::vector<std::string>& values);

// Statements that refuse the object at `self` if its shape would be refused or passes `size`, and
// leave its size in the sde_size `end`. The fixed part is known to be there.
void write_validation(Text& out, const Frame& frame);

// In a function that gives 0 for what it refuses.
void refuse_if(Text& out, const std::string& condition);

// Of all the values, those that belong to one node.
std::vector<std::string> values_of(const Type& type, NodeId node,
                                   const std::vector<std::string>& all);

}  // namespace sde::emit
