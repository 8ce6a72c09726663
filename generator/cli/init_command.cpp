#include "cli/init_command.hpp"

#include <algorithm>

#include "cli/write_files.hpp"
#include "init/init.hpp"
#include "source/printable.hpp"

namespace sde::cli {
namespace {

namespace fs = std::filesystem;

constexpr Message<Severity::error, 1> kAlreadyThere{
    "'{}' is already there, and 'init' replaces nothing"};

}  // namespace

void init_command(const Options& options, Diagnostics& diagnostics) {
  const init::BuildSystem& system =
      *std::ranges::find(init::kBuildSystems, options.build_system, &init::BuildSystem::name);
  std::vector<OutputFile> files;
  std::string names;
  for (const init::ProjectFile& file : init::project_for(system)) {
    const fs::path path = fs::path(options.output_directory) / file.name;
    if (std::error_code unreadable; fs::exists(fs::symlink_status(path, unreadable))) {
      diagnostics.report({}, kAlreadyThere, path.string());
    }
    files.push_back({path, {file.text}});
    names.append(names.empty() ? "" : ", ").append(file.name);
  }
  if (diagnostics.errors_reported() == 0) {
    write_files(files, diagnostics);
  }
  if (diagnostics.errors_reported() == 0) {
    write_standard_output(fmt::format("Wrote {}.\nIn '{}', run: {} && build/app\n", names,
                                      printable(options.output_directory), system.command),
                          diagnostics);
  }
}

}  // namespace sde::cli
