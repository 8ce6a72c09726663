#include "cli/generate.hpp"

#include <algorithm>

#include "cli/diff_command.hpp"
#include "cli/targets.hpp"
#include "cli/write_files.hpp"
#include "diagnostics/catalog.hpp"
#include "report/report.hpp"

namespace sde::cli {
namespace {

namespace fs = std::filesystem;

// As Make reads a name, and Ninja and CMake after it.
std::string escaped_for_make(std::string_view path, std::string_view special) {
  std::string escaped;
  std::size_t backslashes = 0;
  for (const char letter : path) {
    if (special.find(letter) != std::string_view::npos) {
      escaped.append(backslashes + 1, '\\');
    } else if (letter == '$') {
      escaped += '$';
    }
    escaped += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

// Make has no way to quote these: they would end the rule, or start a recipe or an assignment.
bool make_can_read(std::string_view path) {
  return path.find_first_of("\n\r;=|") == std::string_view::npos;
}

std::string depfile_text(const std::vector<std::string>& targets,
                         const syntax::Configuration& configuration, const Sources& sources,
                         const Options& options, Diagnostics& diagnostics) {
  const auto spell = [&](const std::string& path, bool is_target) {
    // CMake reads the depfile itself, and knows none of Make's other syntax.
    if (options.for_cmake ? path.find_first_of("\n\r") != std::string::npos
                          : !make_can_read(path)) {
      diagnostics.report({}, diag::kPathNotForMake, path);
    }
    // In a target, `%` would make the rule a pattern.
    return escaped_for_make(path, is_target && !options.for_cmake ? " \t#:%" : " \t#:");
  };
  std::string rule;
  for (const std::string& target : targets) {
    rule.append(rule.empty() ? "" : " ").append(spell(target, true));
  }
  rule += ':';
  // An imported file gets an empty rule, so that Make goes on once it is no longer there.
  std::string empty_rules;
  const FileId last_given = std::ranges::max(configuration.given);
  for (FileId file = 0; file < sources.count(); ++file) {
    rule += " \\\n  " + spell(sources.path(file), false);
    empty_rules += file > last_given ? spell(sources.path(file), true) + ":\n" : "";
  }
  if (names_target_file(options.target)) {
    rule += " \\\n  " + spell(options.target, false);
  }
  if (!options.baseline.empty()) {
    rule += " \\\n  " + spell(options.baseline, false);
    empty_rules += spell(options.baseline, true) + ":\n";
  }
  return rule + '\n' + empty_rules;
}

void add_gdb_files(std::vector<emit::File>& headers, const Program& program) {
  const report::GdbFiles files = report::for_gdb(program);
  headers.front().text.put("\n#include \"sde_gdb.h\"\n");
  headers.emplace_back(emit::File{"sde_gdb.h"}).text.put(files.header);
  headers.emplace_back(emit::File{"sde_gdb.py"}).text.put(files.script);
}

// CMake cannot know the headers' names before sdec runs, so it cannot see that one changed. All of
// them include the digest, whose name it does know.
void add_cmake_headers(std::vector<emit::File>& headers, const Model& model,
                       const syntax::Configuration& configuration) {
  headers.front().text.put("\n#include \"sde_digest.h\"\n");
  for (std::size_t index = 0; index < configuration.given.size(); ++index) {
    const ModuleId module = model.file_modules[configuration.given[index]];
    const std::string header =
        module == kNone ? "sde_references.h" : emit::private_header_name(model.modules[module]);
    headers.emplace_back(emit::File{fmt::format("sde_prefix_{}.h", index)})
        .text.line("#include \"{}\"", header);
  }
  emit::File digest{"sde_digest.h"};
  for (const emit::File& header : headers) {
    std::size_t hash = 0;
    for (const std::string_view page : header.text.pages()) {
      hash = hash * 31 + std::hash<std::string_view>{}(page);
    }
    digest.text.line("// {:016x} {}", hash, header.name);
  }
  headers.push_back(std::move(digest));
}

}  // namespace

void write_generated(std::vector<emit::File>& headers, const Program& program,
                     const syntax::Configuration& configuration, const Sources& sources,
                     const Options& options, Diagnostics& diagnostics) {
  if (!options.baseline.empty()) {
    require_baseline(program, options, diagnostics);
  }
  if (options.for_gdb) {
    add_gdb_files(headers, program);
  }
  if (options.for_cmake) {
    add_cmake_headers(headers, program.model, configuration);
  }
  const fs::path directory = options.output_directory;
  std::vector<OutputFile> files;
  std::vector<std::string> targets;
  for (const emit::File& header : headers) {
    files.push_back({directory / header.name, header.text.pages()});
    targets.push_back(files.back().path.string());
  }
  const fs::path stamp = directory / "sde.stamp";
  std::string depfile;
  if (!options.depfile.empty()) {
    depfile = depfile_text(options.for_cmake ? std::vector{stamp.string()} : targets, configuration,
                           sources, options, diagnostics);
    files.push_back({options.depfile, {depfile}, options.for_cmake});
  }
  if (options.for_cmake) {
    files.push_back({stamp, {}, true});
  }
  if (diagnostics.errors_reported() == 0) {
    write_files(files, diagnostics);
  }
}

}  // namespace sde::cli
