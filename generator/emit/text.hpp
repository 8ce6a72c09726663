#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "source/sources.hpp"

namespace sde::emit {

// A growing piece of C. Lines inside a function are indented by the blocks around them.
class Text {
 public:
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
    const std::size_t before = buffer_.size();
    buffer_.resize(before + (std::string_view(pieces).size() + ...));
    char* end = buffer_.data() + before;
    ((end = std::copy_n(std::string_view(pieces).data(), std::string_view(pieces).size(), end)),
     ...);
  }

  void reserve(std::size_t bytes) { buffer_.reserve(bytes); }
  [[nodiscard]] std::string_view view() const { return {buffer_.data(), buffer_.size()}; }
  [[nodiscard]] int depth() const { return depth_; }
  // Closes the blocks that were opened since the depth was read.
  void close_to(int depth);

 private:
  void write_line(fmt::string_view format, fmt::format_args arguments);
  void open_after_last_line();
  void indent();

  fmt::basic_memory_buffer<char, 1> buffer_;
  int depth_ = 0;
};

}  // namespace sde::emit
