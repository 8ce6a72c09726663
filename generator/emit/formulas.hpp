#pragma once

#include <functional>
#include <string>

#include "emit/frame.hpp"

// A formula as a C function from its members' values to its result. One that is a single term
// needs none.
namespace sde::emit {

// Which arithmetic of sde.h it is computed in: sde_size or sde_count.
enum class Arithmetic : std::uint8_t { size, count };

void define_formula(Text& out, Arithmetic arithmetic, const std::string& name,
                    const Formula& formula, const Frame& frame);

// `member` gives a member's value in that arithmetic.
std::string call_formula(Arithmetic arithmetic, const std::string& name, const Formula& formula,
                         const std::function<std::string(NodeId)>& member);

// Declares the user's `size_t f(const m_T_t *)`, and defines `name` to call it. No variable of the
// code that calls `name` can then hide `f`.
void define_call(Text& out, const std::string& name, const Function& function, const Frame& frame);

}  // namespace sde::emit
