// The command line, which is java's and so fits no library for options.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace vm {

// Its text is for the user.
struct CommandError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct ScratchpadOptions {
  std::optional<uint32_t> bytes;
  std::vector<uint32_t> partitions;
  // What a run writes, or what --partition reads.
  std::string recording;
  std::optional<uint32_t> step;
  bool is_verbose = false;

  bool operator==(const ScratchpadOptions&) const = default;
};

struct Options {
  enum class Command { run, preload, partition, help, version };

  Command command = Command::run;
  std::optional<std::string> class_path;
  std::string jar;
  std::string image;
  std::string main_class;
  std::vector<std::string> arguments;
  // Names and values in turn.
  std::vector<std::string> properties;
  std::optional<size_t> heap_bytes;
  size_t stack_bytes = size_t{1} << 20;
  std::optional<size_t> record_bytes;
  bool stress = false;
  bool virtual_clock = false;
  bool verbose_gc = false;
  bool verbose_memory = false;
  ScratchpadOptions scratchpad;

  std::string output;
  std::vector<std::string> kept;
  std::vector<std::string> omitted;
  bool is_stripped = false;
};

extern const char* const kUsage;

Options parse_options(std::span<char*> words);

}  // namespace vm
