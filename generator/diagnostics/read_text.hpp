#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "diagnostics/diagnostics.hpp"

namespace sde {

// A text file of at most `limit` bytes, or nothing after an error at `asked_at`.
std::optional<std::string> read_text(const std::string& path, std::uint64_t limit, Span asked_at,
                                     Diagnostics& diagnostics);

}  // namespace sde
