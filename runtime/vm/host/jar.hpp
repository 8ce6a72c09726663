// A jar, read through zlib's minizip.
#pragma once

#include <minizip/unzip.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace vm {

class Jar {
 public:
  static constexpr const char* kManifest = "META-INF/MANIFEST.MF";

  // NULL if its directory cannot be read.
  static std::unique_ptr<Jar> open(const std::string& path);

  explicit Jar(unzFile archive) : archive_(archive, unzClose) {}

  bool has(const std::string& name) const { return entries_.contains(name); }
  // Nothing if it is missing, damaged or too large.
  std::optional<std::string> read(const std::string& name) const;

  // From the manifest's main section; empty if it is not there.
  std::string manifest_value(std::string_view key) const;

 private:
  std::unique_ptr<void, int (*)(unzFile)> archive_;
  std::unordered_map<std::string, unz64_file_pos> entries_;
};

}  // namespace vm
