#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace sde::init {

struct BuildSystem {
  std::string_view name;
  std::string_view file;
  // Builds the project, from its folder.
  std::string_view command;
};

// The first is the default.
inline constexpr auto kBuildSystems = std::to_array<BuildSystem>({
    {"cmake", "CMakeLists.txt", "cmake -B build && cmake --build build"},
    {"make", "Makefile", "make"},
    {"meson", "meson.build", "meson setup build && meson compile -C build"},
});

struct ProjectFile {
  std::string_view name;
  std::string_view text;
};

std::vector<ProjectFile> project_for(const BuildSystem& system);

}  // namespace sde::init
