#pragma once

#include <string>
#include <variant>
#include <vector>

#include "choose/request.hpp"
#include "model/type.hpp"

namespace sde::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kFaultyInput = 1;
inline constexpr int kFaultyCommandLine = 2;

enum class Command : std::uint8_t {
  generate,
  check,
  layout,
  diff,
  choose,
  init,
  targets,
  import_types
};

struct Options {
  Command command = Command::check;
  std::vector<std::string> files;
  std::vector<std::string> import_directories;
  // A name, a file, or empty for the host.
  std::string target;
  Policy policy = Policy::compact;
  std::string format = "text";
  std::string output_directory;
  std::string depfile;
  // A JSON report whose types must not have changed, or empty.
  std::string baseline;
  // Those to import, or none for all.
  std::vector<std::string> types;
  choose::Request choice;
  std::string build_system;
  bool for_cmake = false;
  bool for_gdb = false;
};

// The options, or the exit status once help or an error has been printed.
std::variant<Options, int> parse_command_line(int count, const char* const* words);

}  // namespace sde::cli
