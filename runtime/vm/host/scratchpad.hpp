// The scratchpad that a command line asks for, with its recording and its counters.
#pragma once

#include <optional>

#include "host/options.hpp"
#include "host/recording.hpp"
#include "sdevm.h"

namespace vm {

class Scratchpad {
 public:
  explicit Scratchpad(const ScratchpadOptions& options);
  Scratchpad(const Scratchpad&) = delete;
  Scratchpad& operator=(const Scratchpad&) = delete;
  ~Scratchpad() = default;

  // NULL if no option speaks of it, so that any configuration will do.
  sdevm_scratchpad* settings();
  // Just before the machine runs, so that a refused command leaves an older recording alone.
  void start();
  void finish();

 private:
  const ScratchpadOptions& options_;
  sdevm_scratchpad settings_ = {};
  std::optional<Recorder> recorder_;
};

}  // namespace vm
