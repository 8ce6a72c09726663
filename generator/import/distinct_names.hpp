#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "model/c_words.hpp"

namespace sde::dwarf {

// Names may hold `$` in GNU C, and nearly anything in C++.
inline std::string as_identifier(std::string_view name) {
  if (is_identifier(name)) {
    return std::string(name);
  }
  std::string identifier;
  for (const char letter : name) {
    identifier += is_identifier(std::string{'_', letter}) ? letter : '_';
  }
  return is_identifier(identifier) ? identifier : "_" + identifier;
}

// One name space.
class DistinctNames {
 public:
  // False if the name was taken.
  bool claim(const std::string& name) { return taken_.insert(name).second; }

  // The name itself if it is free, else the first free of name_2, name_3...
  std::string claim_like(const std::string& name) {
    std::string candidate = name;
    while (!claim(candidate)) {
      candidate = name + "_" + std::to_string(2 + repeats_[name]++);
    }
    return candidate;
  }

 private:
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, std::size_t> repeats_;
};

}  // namespace sde::dwarf
