#include "host/jar.hpp"

#include <strings.h>

#include <algorithm>
#include <vector>

#include "host/files.hpp"

namespace vm {
namespace {

// The lines of the main section, with those that were folded joined again.
std::vector<std::string> main_section(std::string_view text) {
  std::vector<std::string> lines;
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  while (!text.empty() && text[0] != '\r' && text[0] != '\n') {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line[0] == ' ' && !lines.empty()) {
      lines.back() += line.substr(1);
    } else {
      lines.emplace_back(line);
    }
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
  }
  return lines;
}

}  // namespace

std::unique_ptr<Jar> Jar::open(const std::string& path) {
  unzFile archive = unzOpen64(path.c_str());
  if (archive == nullptr) {
    return nullptr;
  }
  auto jar = std::make_unique<Jar>(archive);
  unz_global_info64 whole = {};
  unzGetGlobalInfo64(archive, &whole);
  std::string name(UINT16_MAX, '\0');
  int status = whole.number_entry > 0 ? unzGoToFirstFile(archive) : UNZ_END_OF_LIST_OF_FILE;
  for (; status == UNZ_OK; status = unzGoToNextFile(archive)) {
    unz_file_info64 info = {};
    unz64_file_pos place = {};
    if (unzGetCurrentFileInfo64(archive, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        unzGetFilePos64(archive, &place) != UNZ_OK) {
      return nullptr;
    }
    jar->entries_[name.substr(0, info.size_filename)] = place;
  }
  return status == UNZ_END_OF_LIST_OF_FILE ? std::move(jar) : nullptr;
}

std::optional<std::string> Jar::read(const std::string& name) const {
  unzFile archive = archive_.get();
  const auto found = entries_.find(name);
  unz_file_info64 info = {};
  if (found == entries_.end() || unzGoToFilePos64(archive, &found->second) != UNZ_OK ||
      unzGetCurrentFileInfo64(archive, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
      info.uncompressed_size > kMostFileBytes || unzOpenCurrentFile(archive) != UNZ_OK) {
    return std::nullopt;
  }
  std::string bytes(info.uncompressed_size, '\0');
  const int count = unzReadCurrentFile(archive, bytes.data(), static_cast<unsigned>(bytes.size()));
  // Closing checks the CRC.
  const bool is_sound =
      unzCloseCurrentFile(archive) == UNZ_OK && count == static_cast<int>(bytes.size());
  return is_sound ? std::optional(std::move(bytes)) : std::nullopt;
}

std::string Jar::manifest_value(std::string_view key) const {
  for (const std::string& line : main_section(read(kManifest).value_or(""))) {
    if (line.find(':') == key.size() && strncasecmp(line.c_str(), key.data(), key.size()) == 0) {
      const size_t first = line.find_first_not_of(" \t", key.size() + 1);
      return first == std::string::npos
                 ? ""
                 : line.substr(first, line.find_last_not_of(" \t") + 1 - first);
    }
  }
  return "";
}

}  // namespace vm
