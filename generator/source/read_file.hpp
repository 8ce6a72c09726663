#pragma once

#include <cstdint>
#include <string>
#include <system_error>

namespace sde {

struct FileContents {
  std::string bytes;
  // std::errc::file_too_large for a file past the limit.
  std::error_code error;
};

// Reads a file or a pipe, and never much more than `limit` bytes of it.
FileContents read_file(const std::string& path, std::uint64_t limit);

}  // namespace sde
