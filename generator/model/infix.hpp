#pragma once

#include <functional>
#include <string>

#include "model/type.hpp"

namespace sde {

// The formula in C's notation, with no parentheses around the whole unless `enclosed`.
// `operand` spells a constant or a member. `truth_cast` goes before each comparison, whose result
// C makes an int.
std::string to_infix(const Formula& formula,
                     const std::function<std::string(const FormulaTerm&)>& operand,
                     std::string_view truth_cast, bool enclosed);

}  // namespace sde
