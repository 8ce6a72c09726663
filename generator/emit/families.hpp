#pragma once

#include <string>
#include <vector>

#include "emit/frame.hpp"

// Bases and subtypes.
namespace sde::emit {

// The type and those of its bases that have a `case`, the most basic first.
std::vector<const Type*> cases_above(const Type& type, const Model& model);

// The tag of `self`, for a type with a family.
std::string tag_of(const Type& base);
void define_tag_reader(Text& out, const Frame& frame);

// Upcasts, downcasts, and an abstract type's copy_to.
void define_casts(const Headers& headers, const Frame& frame);

// The functions that dispatch on a tag. They come after those of all subtypes.
void define_dispatch(Text& internal, const Frame& frame);
// They come after all dispatching functions.
void define_dispatching_accessors(Text& out, const Frame& frame);

}  // namespace sde::emit
