#include "source/read_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace sde {

FileContents read_file(const std::string& path, std::uint64_t limit) {
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
  if (!file) {
    return {.error = {errno, std::generic_category()}};
  }
  std::error_code no_size;
  const std::uint64_t size = std::filesystem::file_size(path, no_size);
  const std::uint64_t expected = no_size ? 0 : size;

  FileContents contents;
  std::size_t chunk = expected + 1;
  while (expected <= limit && contents.bytes.size() <= limit) {
    const std::size_t before = contents.bytes.size();
    contents.bytes.resize(before + chunk);
    const std::size_t got = std::fread(&contents.bytes[before], 1, chunk, file.get());
    contents.bytes.resize(before + got);
    if (std::ferror(file.get()) != 0) {
      return {.error = {errno, std::generic_category()}};
    }
    if (got < chunk && contents.bytes.size() <= limit) {
      return contents;
    }
    chunk = std::size_t{1} << 16;
  }
  return {.error = std::make_error_code(std::errc::file_too_large)};
}

}  // namespace sde
