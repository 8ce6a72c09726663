#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "source/limits.hpp"

namespace sde::diff {

// Parsing and freeing this never recurse, but copying and printing do.
using Json = nlohmann::json;

struct Damaged : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A value of the report. It knows the way to itself, to say where a report is damaged.
class Value {
 public:
  Value(const Json& json, std::string place) : json_(&json), place_(std::move(place)) {}

  [[nodiscard]] bool has(const char* key) const {
    require(json_->is_object(), "is not an object");
    return json_->contains(key);
  }

  Value operator[](const char* key) const {
    if (!has(key)) {
      fail(fmt::format("has no \"{}\"", key));
    }
    return {json_->at(key), fmt::format("{}/{}", place_, key)};
  }

  [[nodiscard]] std::vector<Value> items() const {
    require_array();
    std::vector<Value> values;
    for (const Json& item : *json_) {
      values.emplace_back(item, fmt::format("{}/{}", place_, values.size()));
    }
    return values;
  }

  [[nodiscard]] const std::string& text() const {
    require(json_->is_string(), "is not a string");
    return json_->get_ref<const std::string&>();
  }

  [[nodiscard]] std::uint64_t count(std::uint64_t most = limits::kObjectBytes) const {
    require(json_->is_number_unsigned() && json_->get<std::uint64_t>() <= most,
            "is not a whole number in range");
    return json_->get<std::uint64_t>();
  }

  [[nodiscard]] std::string integer() const {
    require(json_->is_number_integer(), "is not an integer");
    return json_->is_number_unsigned() ? std::to_string(json_->get<std::uint64_t>())
                                       : std::to_string(json_->get<std::int64_t>());
  }

  [[nodiscard]] bool is_null() const { return json_->is_null(); }
  [[nodiscard]] bool is_text() const { return json_->is_string(); }

  // These three are for keys that a report has only where they apply.
  [[nodiscard]] std::vector<Value> items(const char* key) const {
    return has(key) ? (*this)[key].items() : std::vector<Value>();
  }

  [[nodiscard]] std::string text(const char* key) const {
    return has(key) ? (*this)[key].text() : "";
  }

  [[nodiscard]] bool flag(const char* key) const {
    if (!has(key)) {
      return false;
    }
    const Value value = (*this)[key];
    value.require(value.json_->is_boolean(), "is not true or false");
    return value.json_->get<bool>();
  }

  void require_array() const { require(json_->is_array(), "is not an array"); }

  void require(bool holds, std::string_view fault) const {
    if (!holds) {
      fail(fault);
    }
  }

 private:
  [[noreturn]] void fail(std::string_view fault) const {
    throw Damaged(fmt::format("{} {}", place_.empty() ? "it" : place_, fault));
  }

  const Json* json_;
  std::string place_;
};

}  // namespace sde::diff
