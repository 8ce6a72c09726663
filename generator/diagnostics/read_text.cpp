#include "diagnostics/read_text.hpp"

#include "diagnostics/catalog.hpp"
#include "source/read_file.hpp"

namespace sde {

std::optional<std::string> read_text(const std::string& path, std::uint64_t limit, Span asked_at,
                                     Diagnostics& diagnostics) {
  FileContents contents = read_file(path, limit);
  if (contents.error == std::errc::file_too_large) {
    diagnostics.report(asked_at, diag::kFileTooLarge, path, limit >> 20);
  } else if (contents.error) {
    diagnostics.report(asked_at, diag::kCannotRead, path, contents.error.message());
  } else if (contents.bytes.starts_with("\xFF\xFE") || contents.bytes.starts_with("\xFE\xFF")) {
    diagnostics.report(asked_at, diag::kWideEncoding, path);
  } else {
    return std::move(contents.bytes);
  }
  return std::nullopt;
}

}  // namespace sde
