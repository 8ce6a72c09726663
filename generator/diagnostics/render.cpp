#include "diagnostics/render.hpp"

#include <fmt/color.h>

#include <algorithm>

#include "source/printable.hpp"

namespace sde {
namespace {

// How much of a very long line is shown on each side of the caret.
constexpr std::size_t kContextBytes = 100;

class Renderer {
 public:
  Renderer(const Sources& sources, bool colour) : sources_(sources), colour_(colour) {}

  void add(const Remark& remark) {
    if (remark.span.file == kNoFile) {
      add_heading("sdec", remark);
      return;
    }
    const Line line = sources_.line_of(remark.span);
    const std::size_t column = remark.span.begin - line.begin;
    const std::string& path = sources_.path(remark.span.file);
    add_heading(fmt::format("{}:{}:{}", printable(path), line.number, column + 1), remark);
    add_excerpt(line.text, std::min(column, line.text.size()), remark.span.end - remark.span.begin);
  }

  std::string take() { return std::move(out_); }

 private:
  void add_styled(fmt::text_style style, std::string_view text) {
    out_ += colour_ ? fmt::format(style, "{}", text) : std::string(text);
  }

  void add_heading(std::string_view place, const Remark& remark) {
    constexpr auto kBold = fmt::emphasis::bold;
    add_styled(kBold, fmt::format("{}: ", place));
    switch (remark.severity) {
      case Severity::error:
        add_styled(kBold | fg(fmt::terminal_color::red), "error: ");
        break;
      case Severity::warning:
        add_styled(kBold | fg(fmt::terminal_color::magenta), "warning: ");
        break;
      case Severity::note:
        add_styled(kBold | fg(fmt::terminal_color::cyan), "note: ");
        break;
    }
    add_styled(kBold, printable(remark.text));
    out_ += '\n';
  }

  void add_excerpt(std::string_view line, std::size_t column, std::size_t length) {
    const std::size_t first = column > kContextBytes ? column - kContextBytes : 0;
    const std::string before =
        (first > 0 ? "..." : "") + printable(line.substr(first, column - first));
    const std::string_view rest = line.substr(column, kContextBytes);
    const bool cut = column + rest.size() < line.size();
    out_ += fmt::format("{}{}{}\n", before, printable(rest), cut ? "..." : "");

    out_ += blank_out(before);
    const std::size_t width = blank_out(printable(rest.substr(0, length))).size();
    add_styled(fmt::emphasis::bold | fg(fmt::terminal_color::green),
               '^' + std::string(std::max<std::size_t>(width, 1) - 1, '~'));
    out_ += '\n';
  }

  // One space for each character. Tabs stay, so the caret lines up at any tab width.
  static std::string blank_out(std::string_view text) {
    std::string blanks;
    for (const char byte : text) {
      if (!continues_character(byte)) {
        blanks += byte == '\t' ? '\t' : ' ';
      }
    }
    return blanks;
  }

  const Sources& sources_;
  bool colour_;
  std::string out_;
};

}  // namespace

std::string render(const Diagnostics& diagnostics, const Sources& sources, bool colour) {
  std::vector<const Diagnostic*> sorted;
  sorted.reserve(diagnostics.all().size());
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    sorted.push_back(&diagnostic);
  }
  std::ranges::stable_sort(sorted, {}, [](const Diagnostic* one) { return one->main.span; });

  Renderer renderer(sources, colour);
  for (const Diagnostic* diagnostic : sorted) {
    renderer.add(diagnostic->main);
    for (const Remark& note : diagnostic->notes) {
      renderer.add(note);
    }
  }
  return renderer.take();
}

}  // namespace sde
