#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostics.hpp"

namespace sde::diff {

struct Report {
  // The file's, for messages.
  std::string name;
  std::string_view json;
};

struct Difference {
  std::string text;
  // Data that was stored under the old layout may read differently under the new one.
  bool is_breaking = true;
};

// In the order of the old report, and then what is new. Nothing if a report cannot be read.
std::optional<std::vector<Difference>> compare(const Report& before, const Report& after,
                                               Diagnostics& diagnostics);

}  // namespace sde::diff
