#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sde::choose {

struct Request {
  // Folders of .imp files, or single ones.
  std::vector<std::string> offered;
  std::string objective;
  bool maximizes = false;
  std::vector<std::string> limits;
  std::size_t runners_up = 3;
  std::uint64_t max_steps = 2'000'000;
};

}  // namespace sde::choose
