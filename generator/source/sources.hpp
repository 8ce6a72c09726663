#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sde {

using FileId = std::uint32_t;
inline constexpr FileId kNoFile = std::numeric_limits<FileId>::max();

// A range of bytes in one file's text.
struct Span {
  FileId file = kNoFile;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  auto operator<=>(const Span&) const = default;
};

struct Name {
  std::string_view text;
  Span span;

  [[nodiscard]] bool empty() const { return text.empty(); }
};

// The lines of a `///` comment, without the slashes.
using Doc = std::span<const std::string_view>;

struct Line {
  // Counted from 1.
  std::uint32_t number = 0;
  std::uint32_t begin = 0;
  std::string_view text;
};

// Owns the text of every input file. Views into a text stay valid for as long as this lives.
class Sources {
 public:
  // Drops a byte-order mark.
  FileId add(std::string path, std::string text);

  [[nodiscard]] std::size_t count() const { return files_.size(); }
  [[nodiscard]] const std::string& path(FileId file) const { return files_[file].path; }
  [[nodiscard]] std::string_view text(FileId file) const { return files_[file].text; }
  [[nodiscard]] std::string_view text(Span span) const;
  [[nodiscard]] Line line_of(Span span) const;

 private:
  struct File {
    std::string path;
    std::string text;
    // Filled when a diagnostic first needs it.
    mutable std::vector<std::uint32_t> line_starts;
  };
  std::deque<File> files_;
};

}  // namespace sde
