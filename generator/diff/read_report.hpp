#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "diagnostics/diagnostics.hpp"
#include "diff/facts.hpp"

namespace sde::diff {

// An earlier report can be compared only with the same facts of a later one.
enum class Detail : std::uint8_t { all, earliest };

// `name` is the file's, for messages. Nothing after an error.
std::optional<Layouts> read_report(std::string_view text, const std::string& name, Detail detail,
                                   Diagnostics& diagnostics);

}  // namespace sde::diff
