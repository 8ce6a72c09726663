#pragma once

#include <string>

#include "emit/frame.hpp"

// Code that finds an object's live references.
namespace sde::emit {

// sde_visit_T for a type that can be allocated, the callers of its `@trace` functions, and with a
// barrier sde_walk_T, which visits the type's own members through a pointer.
void define_tracing(Text& out, const Frame& frame);

// Statements that pass each live reference in a subtree through the barrier, and clear it.
void drop_references(Text& out, const Frame& frame, NodeId node);
// The same for the live elements of an array from `first` on.
void drop_elements(Text& out, const Frame& frame, NodeId array, const std::string& first);

enum class Elements : std::uint8_t { all, live };

// Opens a loop for each array, and a test for each arm, that holds `target` but not `from`.
void enter(Text& out, const Frame& frame, NodeId from, NodeId target, Elements elements);

}  // namespace sde::emit
