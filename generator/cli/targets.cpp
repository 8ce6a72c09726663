#include "cli/targets.hpp"

#include "cli/options.hpp"
#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"

namespace sde::cli {

std::variant<Target, int> choose_target(const std::string& option, Diagnostics& diagnostics) {
  const bool is_host = option.empty() || option == "host";
  if (std::optional<Target> target = is_host ? host_target() : find_target(option)) {
    return std::move(*target);
  }
  ClosestName closest(option);
  for (const Target& target : known_targets()) {
    closest.consider(target.name);
  }
  diagnostics.report({}, diag::kUnknownTarget, is_host ? "host" : option).suggest(closest.best());
  return kFaultyCommandLine;
}

std::string describe_targets() {
  constexpr std::string_view kRow = "{:<16}{:<6}{:<6}{:<6}{:<9}{:<10}{}{}\n";
  const auto footprint = [](Footprint of) {
    return of.size == of.alignment ? std::to_string(of.size)
                                   : fmt::format("{}/{}", of.size, of.alignment);
  };
  const std::optional<Target> host = host_target();
  std::string table =
      fmt::format(kRow, "name", "u16", "u32", "u64", "pointer", "greatest", "order", "");
  for (const Target& target : known_targets()) {
    table += fmt::format(kRow, target.name, footprint(target.footprint(Scalar::u16)),
                         footprint(target.footprint(Scalar::u32)),
                         footprint(target.footprint(Scalar::u64)), footprint(target.pointer),
                         target.greatest_alignment, target.endian == Endian::big ? "big" : "little",
                         host && host->name == target.name ? "  (host)" : "");
  }
  return table;
}

}  // namespace sde::cli
