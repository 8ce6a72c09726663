#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/model.hpp"

// How types, numbers and lists are written in C.
namespace sde::emit {

std::string spell(const ValueType& type, const Model& model);
// `int x`, `char *x`.
std::string declare(std::string_view type, std::string_view name);
// What a leaf's bytes hold: for a reference, its stored form.
std::string spell_stored(const Node& leaf, const Model& model);
std::string literal(Integer value);
// ` + 8`, ` - 8`, or nothing for 0.
std::string plus(Integer offset);
// The value, with a check that it fits so many bits. `what` names the member.
std::string checked_to_fit(std::string_view value, Scalar scalar, Bits width,
                           std::string_view what);
std::string join(const std::vector<std::string>& items, std::string_view separator = ", ");
// `, a, b`, or nothing.
std::string after_comma(const std::vector<std::string>& items);

}  // namespace sde::emit
