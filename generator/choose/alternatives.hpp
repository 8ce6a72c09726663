#pragma once

#include "choose/library.hpp"

namespace sde::choose {

// Every set of the module's files that implements each of its types and services once, and has all
// those below `given`. Where the specification asks for nothing, each file is one alternative.
// Stops soon after kMostAlternatives.
std::vector<Alternative> list_alternatives(const std::vector<syntax::File>& files,
                                           FileId specification, const std::vector<FileId>& members,
                                           FileId given, Budget& budget, Diagnostics& diagnostics);

}  // namespace sde::choose
