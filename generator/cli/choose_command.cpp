#include "cli/choose_command.hpp"

#include <algorithm>

#include "choose/choose.hpp"
#include "cli/write_files.hpp"
#include "source/printable.hpp"

namespace sde::cli {
namespace {

using choose::Combination;
using Paths = std::vector<std::string_view>;

inline constexpr Message<Severity::error, 1> kPathBreaksLine{
    "a list of one file a line cannot name '{}'"};

std::string heading(std::string_view title, const Combination& combination) {
  std::string line(title);
  for (const std::string& figure : combination.figures) {
    line.append(&figure == &combination.figures.front() ? ": " : ", ").append(figure);
  }
  return printable(line) + '\n';
}

std::string lines(std::string_view mark, const Paths& paths, const Paths& except = {}) {
  std::string text;
  for (const std::string_view path : paths) {
    if (std::ranges::find(except, path) == except.end()) {
      text += fmt::format("  {}{}\n", mark, printable(path));
    }
  }
  return text;
}

std::string as_text(const std::vector<Combination>& ranking) {
  const Paths& best = ranking.front().implementations;
  std::string text = heading("best", ranking.front()) + lines("", best);
  for (const Combination& other : std::span(ranking).subspan(1)) {
    text += heading("runner-up", other) + lines("- ", best, other.implementations) +
            lines("+ ", other.implementations, best);
  }
  return text;
}

std::string as_files(const Combination& best, Diagnostics& diagnostics) {
  std::string text;
  for (const Paths& paths : {best.specifications, best.implementations}) {
    for (const std::string_view path : paths) {
      if (path.find_first_of("\r\n") != std::string_view::npos) {
        diagnostics.report({}, kPathBreaksLine, path);
      }
      text.append(path).append("\n");
    }
  }
  return text;
}

}  // namespace

int choose_command(const Options& options, const Target& target, Sources& sources,
                   Diagnostics& diagnostics) {
  const choose::Outcome outcome =
      choose::choose(options.files, options.import_directories, options.choice, target,
                     options.policy, sources, diagnostics);
  if (outcome.ranking.empty()) {
    return outcome.has_faulty_expression ? kFaultyCommandLine : kFaultyInput;
  }
  const std::string text = options.format == "files"
                               ? as_files(outcome.ranking.front(), diagnostics)
                               : as_text(outcome.ranking);
  if (diagnostics.errors_reported() == 0) {
    write_standard_output(text, diagnostics);
  }
  return diagnostics.errors_reported() == 0 ? kSuccess : kFaultyInput;
}

}  // namespace sde::cli
