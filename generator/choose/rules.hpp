#pragma once

#include "choose/library.hpp"

namespace sde::choose {

struct Rule {
  Clause clause;
  // What a user would change to lift it, if there is such a place.
  Span span;
};

// What `needs`, `excludes`, `import` and `references` ask of a combination.
std::vector<Rule> list_rules(const Library& library, Diagnostics& diagnostics);

}  // namespace sde::choose
