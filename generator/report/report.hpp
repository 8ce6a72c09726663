#pragma once

#include <string>

#include "layout/layout.hpp"

namespace sde::report {

// For people: each type's members and holes, and the bytes saved against C's layout.
std::string as_text(const Program& program);

// For programs. docs/commands.md describes the format.
std::string as_json(const Program& program);

// For a browser: one page that needs no other file.
std::string as_html(const Program& program);

struct GdbFiles {
  // Python that makes gdb print the program's types.
  std::string script;
  // C that leaves the script among the debug information of whatever includes it.
  std::string header;
};

GdbFiles for_gdb(const Program& program);

}  // namespace sde::report
