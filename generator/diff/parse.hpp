#pragma once

#include <algorithm>
#include <functional>
#include <string_view>

#include "diff/value.hpp"

namespace sde::diff {

// Parses a report, but hands over each element of its "types" in place of keeping it: a tree takes
// five times the room of its text. The library's own filter is quadratic in the length of an array.
class Parser {
 public:
  using TakeType = std::function<void(const Value&)>;

  static Json parse(std::string_view text, TakeType take) {
    Parser parser(text, std::move(take));
    Json::sax_parse(text, &parser);
    return std::move(parser.root_);
  }

  bool null() { return put(nullptr); }
  bool boolean(bool value) { return put(value); }
  bool number_integer(std::int64_t value) { return put(value); }
  bool number_unsigned(std::uint64_t value) { return put(value); }
  bool number_float(double value, const std::string& /*text*/) { return put(value); }
  bool string(std::string& value) { return put(value); }
  bool binary(Json::binary_t& /*never_in_json*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    open_.back().key = name;
    return true;
  }

  bool parse_error(std::size_t end, const std::string& /*token*/, const Json::exception& /*why*/) {
    if (end > text_.size()) {
      throw Damaged("it ends too soon");
    }
    const auto line = std::ranges::count(text_.substr(0, end - 1), '\n') + 1;
    throw Damaged(fmt::format("line {} is not JSON", line));
  }

 private:
  struct Container {
    Json value;
    std::string key;
  };

  Parser(std::string_view text, TakeType take) : text_(text), take_(std::move(take)) {}

  bool open(Json container) {
    open_.push_back({std::move(container)});
    return true;
  }

  bool close() {
    Json container = std::move(open_.back().value);
    open_.pop_back();
    return put(std::move(container));
  }

  bool put(Json value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Container& inner = open_.back(); inner.value.is_object()) {
      inner.value[inner.key] = std::move(value);
    } else if (open_.size() == 2 && open_.front().key == "types") {
      take_(Value(value, fmt::format("/types/{}", types_taken_++)));
    } else {
      inner.value.push_back(std::move(value));
    }
    return true;
  }

  std::string_view text_;
  TakeType take_;
  Json root_;
  std::vector<Container> open_;
  std::size_t types_taken_ = 0;
};

}  // namespace sde::diff
