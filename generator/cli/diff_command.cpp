#include "cli/diff_command.hpp"

#include <algorithm>

#include "cli/write_files.hpp"
#include "diagnostics/read_text.hpp"
#include "diff/compare.hpp"
#include "diff/messages.hpp"
#include "report/report.hpp"

namespace sde::cli {
namespace {

constexpr int kUnchanged = 0;
constexpr int kChanged = 1;
constexpr int kTrouble = 2;

constexpr std::uint64_t kReportBytes = std::uint64_t{1} << 30;

bool any_breaks(const std::vector<diff::Difference>& differences) {
  return std::ranges::any_of(differences, &diff::Difference::is_breaking);
}

void say_how_to_write_baseline(Diagnostic& error, const Options& options) {
  if (options.for_cmake) {
    const std::filesystem::path folder = options.output_directory;
    error.note({}, diff::kHowToBuildBaseline, folder.stem().string());
  } else {
    error.note({}, diff::kHowToWriteBaseline);
  }
}

}  // namespace

int diff_command(const Options& options, Diagnostics& diagnostics) {
  const std::optional<std::string> before =
      read_text(options.files[0], kReportBytes, {}, diagnostics);
  const std::optional<std::string> after =
      read_text(options.files[1], kReportBytes, {}, diagnostics);
  if (!before || !after) {
    return kTrouble;
  }
  const auto differences =
      diff::compare({options.files[0], *before}, {options.files[1], *after}, diagnostics);
  if (!differences) {
    return kTrouble;
  }
  std::string text;
  for (const diff::Difference& difference : *differences) {
    text += difference.text + '\n';
  }
  write_standard_output(text, diagnostics);
  if (diagnostics.errors_reported() > 0) {
    return kTrouble;
  }
  return any_breaks(*differences) ? kChanged : kUnchanged;
}

void require_baseline(const Program& program, const Options& options, Diagnostics& diagnostics) {
  std::error_code failure;
  if (!std::filesystem::exists(options.baseline, failure) && !failure) {
    say_how_to_write_baseline(diagnostics.report({}, diff::kNoBaseline, options.baseline), options);
    return;
  }
  const std::optional<std::string> baseline =
      read_text(options.baseline, kReportBytes, {}, diagnostics);
  if (!baseline) {
    return;
  }
  const auto differences = diff::compare(
      {options.baseline, *baseline}, {"the present layout", report::as_json(program)}, diagnostics);
  if (differences && any_breaks(*differences)) {
    Diagnostic& error = diagnostics.report({}, diff::kBaselineBroken, options.baseline);
    for (const diff::Difference& difference : *differences) {
      error.note({}, diff::kDifference, difference.text);
    }
    say_how_to_write_baseline(error, options);
  }
}

}  // namespace sde::cli
