#include "cli/targets.hpp"

#include <filesystem>

#include "cli/options.hpp"
#include "cli/target_file.hpp"
#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"

namespace sde::cli {
namespace {

std::optional<Target> named_target(const std::string& option) {
  return option.empty() || option == "host" ? host_target() : find_target(option);
}

}  // namespace

bool names_target_file(const std::string& option) {
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(option, absent);
  return !named_target(option) && exists(status) && !is_directory(status);
}

std::variant<Target, int> choose_target(const std::string& option, Sources& sources,
                                        Diagnostics& diagnostics) {
  const bool is_file = names_target_file(option);
  if (std::optional<Target> target =
          is_file ? read_target_file(option, sources, diagnostics) : named_target(option)) {
    return std::move(*target);
  }
  if (is_file) {
    return kFaultyInput;
  }
  ClosestName closest(option);
  for (const Target& target : known_targets()) {
    closest.consider(target.name);
  }
  diagnostics.report({}, diag::kUnknownTarget, option).suggest(closest.best());
  return kFaultyCommandLine;
}

std::string describe_targets() {
  constexpr std::string_view kRow = "{:<16}{:<6}{:<6}{:<6}{:<9}{:<10}{:<8}{}{}\n";
  const auto footprint = [](Footprint of) {
    return of.size == of.alignment ? std::to_string(of.size)
                                   : fmt::format("{}/{}", of.size, of.alignment);
  };
  const Target host = host_target();
  std::vector<Target> targets(known_targets().begin(), known_targets().end());
  if (!find_target(host.name)) {
    targets.push_back(host);
  }
  std::string table = fmt::format(kRow, "name", "u16", "u32", "u64", "pointer", "greatest", "order",
                                  "bit-fields", "");
  for (const Target& target : targets) {
    table += fmt::format(kRow, target.name, footprint(target.footprint(Scalar::u16)),
                         footprint(target.footprint(Scalar::u32)),
                         footprint(target.footprint(Scalar::u64)), footprint(target.pointer),
                         target.greatest_alignment, target.endian == Endian::big ? "big" : "little",
                         name_of(target.bit_fields), host.name == target.name ? "  (host)" : "");
  }
  return table;
}

}  // namespace sde::cli
