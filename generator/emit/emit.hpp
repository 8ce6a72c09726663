#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "emit/text.hpp"
#include "layout/layout.hpp"

namespace sde::emit {

struct File {
  std::string name;
  Text text{Text::Mode::keep};
};

// Every header of the configuration, sde.h first. Nothing if any error has been reported, here
// or before: a faulty program is gone through only to find C names that collide.
std::optional<std::vector<File>> emit(const Program& program, Diagnostics& diagnostics);

// Reports all that `emit` would, and says whether it would succeed, but makes no text.
bool check_names(const Program& program, Diagnostics& diagnostics);

std::string private_header_name(const Module& module);

}  // namespace sde::emit
