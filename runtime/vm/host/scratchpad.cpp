#include "host/scratchpad.hpp"

#include <algorithm>
#include <cinttypes>
#include <cstdio>

namespace vm {

Scratchpad::Scratchpad(const ScratchpadOptions& options) : options_(options) {
  settings_.bytes = options.bytes.value_or(SDEVM_SCRATCHPAD_BYTES);
  settings_.partitions = options.partitions.data();
  settings_.partition_count = options.partitions.size();
  if (!options.recording.empty()) {
    settings_.context = &recorder_;
    settings_.record = [](void* context, sdevm_frame_event event, uint32_t value) {
      if (auto& recorder = *static_cast<std::optional<Recorder>*>(context)) {
        recorder->add(event, value);
      }
    };
  }
}

sdevm_scratchpad* Scratchpad::settings() {
  return options_ == ScratchpadOptions() ? nullptr : &settings_;
}

void Scratchpad::start() {
  if (!options_.recording.empty()) {
    recorder_.emplace(options_.recording);
  }
}

void Scratchpad::finish() {
  if (options_.is_verbose) {
    const uint64_t frames = settings_.frames_inside + settings_.frames_outside;
    const double share = static_cast<double>(settings_.frames_inside) /
                         static_cast<double>(std::max<uint64_t>(frames, 1));
    std::fprintf(stderr,
                 "[scratchpad: %" PRIu64 " frames inside (%.1f%%), %" PRIu64 " outside, %" PRIu64
                 " bytes copied]\n",
                 settings_.frames_inside, 100 * share, settings_.frames_outside,
                 settings_.bytes_copied);
  }
  if (recorder_) {
    recorder_->finish();
  }
}

}  // namespace vm
