#include "source/sources.hpp"

#include <algorithm>

namespace sde {
namespace {

std::vector<std::uint32_t> find_line_starts(std::string_view text) {
  std::vector<std::uint32_t> starts{0};
  for (std::uint32_t at = 0; at < text.size(); ++at) {
    const bool lone_return = text[at] == '\r' && text.substr(at + 1, 1) != "\n";
    if (text[at] == '\n' || lone_return) {
      starts.push_back(at + 1);
    }
  }
  return starts;
}

}  // namespace

FileId Sources::add(std::string path, std::string text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) {
    text.erase(0, kByteOrderMark.size());
  }
  files_.push_back({.path = std::move(path), .text = std::move(text)});
  return static_cast<FileId>(files_.size() - 1);
}

std::string_view Sources::text(Span span) const {
  return text(span.file).substr(span.begin, span.end - span.begin);
}

Line Sources::line_of(Span span) const {
  const File& file = files_[span.file];
  if (file.line_starts.empty()) {
    file.line_starts = find_line_starts(file.text);
  }
  const auto next = std::ranges::upper_bound(file.line_starts, span.begin);
  const std::uint32_t begin = *(next - 1);
  const std::size_t end = next == file.line_starts.end() ? file.text.size() : *next;
  std::string_view line = text(span.file).substr(begin, end - begin);
  while (line.ends_with('\n') || line.ends_with('\r')) {
    line.remove_suffix(1);
  }
  return {static_cast<std::uint32_t>(next - file.line_starts.begin()), begin, line};
}

}  // namespace sde
