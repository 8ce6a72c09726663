#pragma once

#include "emit/frame.hpp"

namespace sde::emit {

// For a type that is not abstract: size_for, init_at, shape_at, new, delete, view, sizeof and
// visit_refs, and what they are made of.
void define_allocation(const Headers& headers, const Frame& frame);

// sizeof, delete, visit_refs and view, as macros over the internal functions of `provider`: the
// type itself, or the base that dispatches for it. `alignment` is an expression of `self`.
void define_object_functions(Text& out, const Frame& frame, const Type& provider,
                             const std::string& alignment);

// Opens sde_validate_T, and refuses memory that cannot hold the fixed part.
void open_validation(Text& out, const Frame& frame, Bytes fixed_size);

// For a type that is not abstract, or has a family: the size of `self`, and whether there is an
// sde_visit_T.
std::string size_of_object(const Type& type);
bool has_visitor(const Type& type);

}  // namespace sde::emit
