#include "host/recording.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <string_view>

#include "host/options.hpp"

namespace vm {
namespace {

constexpr std::string_view kHeading = "sdevm frames 1";
// In the order of sdevm_frame_event.
constexpr std::array<std::string_view, 4> kEventNames = {"switch ", "call ", "return ", "end "};

using Line = std::array<char, 32>;

CompressedFile open_recording(const std::string& path, const char* mode) {
  CompressedFile file(gzopen(path.c_str(), mode), gzclose);
  if (!file) {
    throw CommandError("cannot open the recording " + path + ": " + std::strerror(errno));
  }
  return file;
}

std::string_view without_line_end(std::string_view line) {
  return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

bool deliver(std::string_view line, const EventListener& listener) {
  const auto* name = std::ranges::find_if(
      kEventNames, [line](std::string_view start) { return line.starts_with(start); });
  if (name == kEventNames.end()) {
    return false;
  }
  uint32_t value = 0;
  const auto [rest, error] = std::from_chars(line.begin() + name->size(), line.end(), value);
  return error == std::errc() && rest == line.end() &&
         listener(static_cast<sdevm_frame_event>(name - kEventNames.begin()), value);
}

}  // namespace

Recorder::Recorder(const std::string& path) : path_(path), file_(open_recording(path, "wb1")) {
  is_whole_ = gzputs(file_.get(), (std::string(kHeading) + "\n").c_str()) > 0;
}

void Recorder::add(sdevm_frame_event event, uint32_t value) {
  Line line;
  char* end = std::ranges::copy(kEventNames[event], line.data()).out;
  end = std::to_chars(end, &line.back(), value).ptr;
  *end++ = '\n';
  is_whole_ &= gzwrite(file_.get(), line.data(), static_cast<unsigned>(end - line.data())) > 0;
}

void Recorder::finish() {
  if (gzclose(file_.release()) != Z_OK || !is_whole_) {
    throw CommandError("cannot write the recording " + path_ + ": " + std::strerror(errno));
  }
}

void read_recording(const std::string& path, const EventListener& listener) {
  const CompressedFile file = open_recording(path, "rb");
  Line line;
  const auto read_line = [&] { return gzgets(file.get(), line.data(), line.size()) != nullptr; };
  if (!read_line() || without_line_end(line.data()) != kHeading) {
    throw CommandError(path + " is not a recording of frames that this version reads");
  }
  uint64_t number = 1;
  bool is_sound = true;
  while (is_sound && read_line()) {
    ++number;
    is_sound = deliver(without_line_end(line.data()), listener);
  }
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status != Z_OK) {
    throw CommandError("the recording " + path + " is damaged or cut short");
  }
  if (!is_sound) {
    throw CommandError(path + ":" + std::to_string(number) + ": no run has such an event here");
  }
}

}  // namespace vm
