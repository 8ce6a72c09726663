#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "source/sources.hpp"

namespace sde::emit {

// A literal's length is then a constant, whether or not its caller is inlined.
template <typename Piece>
std::string_view view_of(const Piece& piece) {
  if constexpr (std::is_array_v<Piece>) {
    return {piece, std::size(piece) - 1};
  } else {
    return piece;
  }
}

// Adds the pieces with one check for room.
template <typename Buffer, typename... Pieces>
void append_all(Buffer& buffer, const Pieces&... pieces) {
  const std::size_t before = buffer.size();
  buffer.resize(before + (view_of(pieces).size() + ...));
  char* end = buffer.data() + before;
  ((end = std::copy_n(view_of(pieces).data(), view_of(pieces).size(), end)), ...);
}

// A growing piece of C. Lines inside a function are indented by the blocks around them. It is kept
// in pages, since one block would need twice its size to grow.
class Text {
 public:
  // A run that only claims names formats and stores nothing.
  enum class Mode : std::uint8_t { keep, discard };

  explicit Text(Mode mode) : mode_(mode) {}

  template <typename... Arguments>
  void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    write_line(format, fmt::make_format_args(arguments...));
  }

  // The line, and a brace that opens a block.
  template <typename... Arguments>
  void open(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    line(format, std::forward<Arguments>(arguments)...);
    open_after_last_line();
  }

  void close(std::string_view after_brace = "");
  void blank();
  // As `///` lines, which stay comments whatever they hold.
  void doc(Doc lines);

  // For the few lines that make up most of a header: their pieces, with no formatting.
  template <typename... Pieces>
  void put(const Pieces&... pieces) {
    if (mode_ == Mode::keep) {
      turn_full_page();
      append_all(buffer_, pieces...);
    }
  }

  // The text is all of these, joined.
  [[nodiscard]] std::vector<std::string_view> pages() const;
  [[nodiscard]] int depth() const { return depth_; }
  // Closes the blocks that were opened since the depth was read.
  void close_to(int depth);

 private:
  void write_line(fmt::string_view format, fmt::format_args arguments);
  void open_after_last_line();
  void indent();
  void turn_full_page();
  [[nodiscard]] std::string_view last_page() const { return {buffer_.data(), buffer_.size()}; }

  Mode mode_;
  std::vector<std::string> full_pages_;
  fmt::basic_memory_buffer<char, 1> buffer_;
  int depth_ = 0;
};

}  // namespace sde::emit
