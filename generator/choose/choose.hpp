#pragma once

#include "choose/request.hpp"
#include "diagnostics/diagnostics.hpp"
#include "layout/target.hpp"
#include "model/type.hpp"

namespace sde::choose {

struct Combination {
  // The objective and what the limits bound, each as `flash = 1200`.
  std::vector<std::string> figures;
  std::vector<std::string_view> specifications;
  std::vector<std::string_view> implementations;
};

struct Outcome {
  // Best first. None after an error.
  std::vector<Combination> ranking;
  bool has_faulty_expression = false;
};

// Completes the given files with offered ones, in the best ways that meet the limits.
Outcome choose(const std::vector<std::string>& given,
               const std::vector<std::string>& import_directories, const Request& request,
               const Target& target, Policy policy, Sources& sources, Diagnostics& diagnostics);

}  // namespace sde::choose
