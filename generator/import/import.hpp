#pragma once

#include <optional>
#include <span>
#include <string>

#include "diagnostics/diagnostics.hpp"

namespace sde::dwarf {

// The text of an .idl for the types in the files' debug information: those in `wanted` and all that
// they hold, or every type if it is empty. Nothing after an error.
std::optional<std::string> import_types(std::span<const std::string> paths,
                                        std::span<const std::string> wanted,
                                        Diagnostics& diagnostics);

}  // namespace sde::dwarf
