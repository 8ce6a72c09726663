// A run's calls, returns and switches of thread, as lines of text that gzip may compress.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "sdevm.h"

struct gzFile_s;

namespace vm {

using CompressedFile = std::unique_ptr<gzFile_s, int (*)(gzFile_s*)>;

class Recorder {
 public:
  explicit Recorder(const std::string& path);

  void add(sdevm_frame_event event, uint32_t value);
  // Throws if any of it could not be written.
  void finish();

 private:
  std::string path_;
  CompressedFile file_;
  bool is_whole_ = true;
};

// Gives false for an event that no run could have had at that point.
using EventListener = std::function<bool(sdevm_frame_event event, uint32_t value)>;

void read_recording(const std::string& path, const EventListener& listener);

}  // namespace vm
