// From .idl and .imp files through to the headers, the reports and the messages.
//
// A line `==> NAME` starts each file; text before the first is m.idl. A line `==> TARGET` or
// `==> POLICY` chooses that instead.
#include <algorithm>
#include <vector>

#include "check/check.hpp"
#include "diagnostics/render.hpp"
#include "emit/emit.hpp"
#include "fuzz.hpp"
#include "report/report.hpp"
#include "syntax/load.hpp"

namespace sde::fuzz {
namespace {

struct Call {
  std::vector<std::string> paths;
  Target target = host_target();
  Policy policy = Policy::compact;
};

bool is_file_name(std::string_view name) {
  constexpr std::size_t kLongest = 100;
  return name.size() <= kLongest && (name.ends_with(".idl") || name.ends_with(".imp")) &&
         name.find_first_of(std::string_view("/\0", 2)) == std::string_view::npos;
}

// Removes what comes before the separator, and the separator.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
  return taken;
}

Call unpack(std::string_view input, const Scratch& scratch) {
  Call call;
  for (std::string_view name = "m.idl"; !input.empty(); name = take_until(input, "\n")) {
    const std::string_view text = take_until(input, "==> ");
    if (is_file_name(name) && !text.empty()) {
      call.paths.push_back(scratch.write(name, text));
    }
    call.target = find_target(name).value_or(call.target);
    call.policy = policy_named(name).value_or(call.policy);
  }
  return call;
}

bool compiles(const Call& call, Sources& sources, Diagnostics& diagnostics) {
  const auto configuration = syntax::load(call.paths, {}, sources, diagnostics);
  const auto program =
      configuration ? check::check(configuration->files, call.target, call.policy, diagnostics)
                    : std::nullopt;
  if (!program || !emit::check_names(*program, diagnostics)) {
    return false;
  }
  require(emit::emit(*program, diagnostics).has_value(), "what passes `check` is generated");
  report::as_text(*program);
  report::as_json(*program);
  report::as_html(*program);
  report::for_gdb(*program);
  return true;
}

void try_input(std::string_view input) {
  const Scratch scratch;
  Sources sources;
  Diagnostics diagnostics;
  bool is_accepted = false;
  try {
    is_accepted = compiles(unpack(input, scratch), sources, diagnostics);
  } catch (const TooManyErrors&) {
    is_accepted = false;
  }
  const std::string messages = render(diagnostics, sources, false);
  require(is_accepted || messages.find("error: ") != std::string::npos, "a refusal has an error");
}

}  // namespace
}  // namespace sde::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sde::fuzz::try_input(sde::fuzz::as_text(data, size));
  return 0;
}
