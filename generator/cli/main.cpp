#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#include "check/check.hpp"
#include "cli/choose_command.hpp"
#include "cli/diff_command.hpp"
#include "cli/generate.hpp"
#include "cli/import_command.hpp"
#include "cli/init_command.hpp"
#include "cli/layout_command.hpp"
#include "cli/options.hpp"
#include "cli/targets.hpp"
#include "cli/write_files.hpp"
#include "diagnostics/render.hpp"
#include "syntax/load.hpp"

namespace sde::cli {
namespace {

// Each stage's result refers to those before it.
struct Run {
  Sources sources;
  Diagnostics diagnostics;
  std::optional<syntax::Configuration> configuration;
  std::optional<Program> program;
};

void compile(const Options& options, const Target& target, Run& run) {
  run.configuration =
      syntax::load(options.files, options.import_directories, run.sources, run.diagnostics);
  if (!run.configuration) {
    return;
  }
  run.program = check::check(run.configuration->files, target, options.policy, run.diagnostics);
  if (!run.program) {
    return;
  }
  if (options.command == Command::generate) {
    if (auto headers = emit::emit(*run.program, run.diagnostics)) {
      write_generated(*headers, *run.program, *run.configuration, run.sources, options,
                      run.diagnostics);
    }
  } else if (emit::check_names(*run.program, run.diagnostics) &&
             options.command == Command::layout) {
    layout_command(*run.program, options, run.diagnostics);
  }
}

int execute(const Options& options, Run& run) {
  if (options.command == Command::diff) {
    return diff_command(options, run.diagnostics);
  }
  if (options.command == Command::targets) {
    write_standard_output(describe_targets(), run.diagnostics);
  } else if (options.command == Command::import_types) {
    import_command(options, run.diagnostics);
  } else if (options.command == Command::init) {
    init_command(options, run.diagnostics);
  } else {
    const std::variant<Target, int> target =
        choose_target(options.target, run.sources, run.diagnostics);
    if (const int* status = std::get_if<int>(&target)) {
      return *status;
    }
    if (options.command == Command::choose) {
      return choose_command(options, std::get<Target>(target), run.sources, run.diagnostics);
    }
    compile(options, std::get<Target>(target), run);
  }
  return run.diagnostics.errors_reported() == 0 ? kSuccess : kFaultyInput;
}

bool wants_colour() {
  const char* terminal = std::getenv("TERM");
  const char* refusal = std::getenv("NO_COLOR");
  return isatty(STDERR_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

int run_command(const Options& options) {
  Run run;
  int status = kFaultyInput;
  try {
    status = execute(options, run);
  } catch (const TooManyErrors&) {
    status = kFaultyInput;
  }
  std::fputs(render(run.diagnostics, run.sources, wants_colour()).c_str(), stderr);
  // The system takes back a large configuration faster than freeing it piece by piece would.
  std::_Exit(status);
}

}  // namespace
}  // namespace sde::cli

int main(int argc, char** argv) {
  try {
    const auto parsed = sde::cli::parse_command_line(argc, argv);
    const auto* options = std::get_if<sde::cli::Options>(&parsed);
    return options != nullptr ? sde::cli::run_command(*options) : std::get<int>(parsed);
  } catch (const std::bad_alloc&) {
    std::fputs("sdec: error: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sdec: internal error: %s\n", error.what());
  }
  return sde::cli::kFaultyInput;
}
