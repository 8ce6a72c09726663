#pragma once

#include <functional>
#include <string>

#include "emit/frame.hpp"

// A formula as a C function from its members' values to an sde_size. One that is a single term
// needs none.
namespace sde::emit {

void define_formula(Text& out, const std::string& name, const Formula& formula, const Frame& frame);

// `member` gives a member's value as an sde_size.
std::string call_formula(const std::string& name, const Formula& formula,
                         const std::function<std::string(NodeId)>& member);

// Declares the user's `size_t f(const m_T_t *)`, and defines `name` to call it. No variable of the
// code that calls `name` can then hide `f`.
void define_call(Text& out, const std::string& name, const Function& function, const Frame& frame);

}  // namespace sde::emit
