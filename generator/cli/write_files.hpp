#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostics.hpp"

namespace sde::cli {

struct OutputFile {
  std::filesystem::path path;
  // The contents are all of these, joined.
  std::vector<std::string_view> pages;
  // Written even if it is the same, so that its time tells when sdec last ran.
  bool is_stamp = false;
};

// Each file that would change is first written beside its place, and all are moved there only once
// all are complete. So a failure changes none, and no reader ever sees half of one.
void write_files(const std::vector<OutputFile>& files, Diagnostics& diagnostics);

void write_standard_output(std::string_view text, Diagnostics& diagnostics);

}  // namespace sde::cli
