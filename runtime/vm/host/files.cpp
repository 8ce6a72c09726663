#include "host/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace vm {

std::optional<std::string> read_file(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  std::FILE* file = error || size > kMostFileBytes ? nullptr : std::fopen(path.c_str(), "rb");
  if (file == nullptr) {
    return std::nullopt;
  }
  std::string bytes(size, '\0');
  const bool is_whole = std::fread(bytes.data(), 1, bytes.size(), file) == bytes.size();
  std::fclose(file);
  return is_whole ? std::optional(std::move(bytes)) : std::nullopt;
}

bool replace_file(const std::string& path, std::string_view bytes) {
  const std::string draft = path + "." + std::to_string(getpid()) + ".tmp";
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) {
    return false;
  }
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) == 0 && is_written && std::rename(draft.c_str(), path.c_str()) == 0) {
    return true;
  }
  const int cause = errno;
  std::remove(draft.c_str());
  errno = cause;
  return false;
}

}  // namespace vm
