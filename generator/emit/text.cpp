#include "emit/text.hpp"

#include "source/printable.hpp"

namespace sde::emit {

void Text::turn_full_page() {
  constexpr std::size_t kPageBytes = std::size_t{1} << 16;
  // As much as any function here looks back.
  constexpr std::size_t kCarriedBytes = 2;
  if (buffer_.size() >= kPageBytes) {
    const std::size_t full = buffer_.size() - kCarriedBytes;
    full_pages_.emplace_back(buffer_.data(), full);
    std::copy_n(buffer_.data() + full, kCarriedBytes, buffer_.data());
    buffer_.resize(kCarriedBytes);
  }
}

std::vector<std::string_view> Text::pages() const {
  std::vector<std::string_view> pages(full_pages_.begin(), full_pages_.end());
  pages.push_back(last_page());
  return pages;
}

void Text::indent() {
  for (int level = 0; level < depth_; ++level) {
    put("  ");
  }
}

void Text::write_line(fmt::string_view format, fmt::format_args arguments) {
  if (mode_ == Mode::keep) {
    indent();
    fmt::vformat_to(fmt::appender(buffer_), format, arguments);
    put("\n");
  }
}

void Text::open_after_last_line() {
  if (mode_ == Mode::keep) {
    buffer_.resize(buffer_.size() - 1);
    put(last_page().ends_with(' ') || last_page().ends_with('\n') ? "{\n" : " {\n");
  }
  ++depth_;
}

void Text::close(std::string_view after_brace) {
  --depth_;
  indent();
  put("}", after_brace, "\n");
}

void Text::close_to(int depth) {
  while (depth_ > depth) {
    close();
  }
}

void Text::blank() {
  if (!last_page().ends_with("\n\n")) {
    put("\n");
  }
}

void Text::doc(Doc lines) {
  for (const std::string_view written : lines) {
    const std::string text = printable(written.substr(0, written.find_last_not_of(" \t") + 1));
    // Either ending would join the next line to the comment.
    const bool continues = text.ends_with('\\') || text.ends_with("?\?/");
    indent();
    put("///", text, continues ? " //\n" : "\n");
  }
}

}  // namespace sde::emit
