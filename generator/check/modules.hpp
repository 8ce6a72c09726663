#pragma once

#include <vector>

#include "check/symbols.hpp"
#include "diagnostics/diagnostics.hpp"
#include "model/model.hpp"
#include "syntax/tree.hpp"

namespace sde::check {

// The files in an order that does not depend on the command line: specifications by module, then
// implementations by name.
std::vector<const syntax::File*> in_canonical_order(const std::vector<syntax::File>& files);

// Makes a module of each specification, and returns false if that fails.
bool declare_modules(const std::vector<const syntax::File*>& files, Model& model, Symbols& symbols,
                     Diagnostics& diagnostics);

// The module that an .imp implements, once the specifications' names are in `symbols`. A file that
// only configures references needs none, and gets kNone.
std::optional<ModuleId> find_implemented_module(const syntax::File& file, const Model& model,
                                                const Symbols& symbols, Diagnostics& diagnostics);

void check_directives(const syntax::File& file, Diagnostics& diagnostics);

}  // namespace sde::check
