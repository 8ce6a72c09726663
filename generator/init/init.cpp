#include "init/init.hpp"

namespace sde::init {

std::vector<ProjectFile> project_for(const BuildSystem& system) {
  std::vector<ProjectFile> files{
#include "project_files.inc"
  };
  for (const BuildSystem& other : kBuildSystems) {
    if (other.name != system.name) {
      std::erase_if(files, [&](const ProjectFile& file) { return file.name == other.file; });
    }
  }
  return files;
}

}  // namespace sde::init
