// From a target's description to the headers of a module that uses each of its facts.
#include "cli/target_file.hpp"

#include "check/check.hpp"
#include "diagnostics/render.hpp"
#include "emit/emit.hpp"
#include "fuzz.hpp"
#include "syntax/load.hpp"

namespace sde::fuzz {
namespace {

constexpr std::string_view kModule = R"(
typedef fields @layout(c) { u8 a : 3; u32 b : 17; u16 : 0; u64 c : 40 @align(2); }
typedef mixed { u8 n; ptr p; u16 a; opaque(32) b; u64[n] c; u32 d @endian(big); })";

void generate_for(const Target& target, const Scratch& scratch) {
  Sources sources;
  Diagnostics diagnostics;
  const auto loaded = syntax::load({scratch.write("m.idl", kModule)}, {}, sources, diagnostics);
  const auto program = check::check(loaded.value().files, target, Policy::compact, diagnostics);
  require(program && emit::emit(*program, diagnostics), "an accepted target has layouts");
}

void try_input(std::string_view input) {
  const Scratch scratch;
  Sources sources;
  Diagnostics diagnostics;
  std::optional<Target> target;
  try {
    target = cli::read_target_file(scratch.write("target.json", input), sources, diagnostics);
  } catch (const TooManyErrors&) {
    target.reset();
  }
  require(target.has_value() == render(diagnostics, sources, false).empty(),
          "a refusal has an error, and nothing else has");
  if (target) {
    generate_for(*target, scratch);
  }
}

}  // namespace
}  // namespace sde::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sde::fuzz::try_input(sde::fuzz::as_text(data, size));
  return 0;
}
