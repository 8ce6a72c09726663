#include "emit/text.hpp"

#include "source/printable.hpp"

namespace sde::emit {

void Text::indent() {
  for (int level = 0; level < depth_; ++level) {
    put("  ");
  }
}

void Text::write_line(fmt::string_view format, fmt::format_args arguments) {
  indent();
  fmt::vformat_to(fmt::appender(buffer_), format, arguments);
  put("\n");
}

void Text::open_after_last_line() {
  buffer_.resize(buffer_.size() - 1);
  put(view().ends_with(' ') || view().ends_with('\n') ? "{\n" : " {\n");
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
  if (!view().ends_with("\n\n")) {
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
