#pragma once

#include <map>
#include <string>
#include <vector>

#include "emit/names.hpp"
#include "emit/plan.hpp"
#include "emit/text.hpp"
#include "layout/bit_range.hpp"
#include "layout/layout.hpp"

namespace sde::emit {

// What all parts of the emitter share.
struct Context {
  const Model& model;
  const Layouts& layouts;
  const Target& target;
  Plan plan;
  GlobalNames names;
  Text::Mode text_mode;
  // Filled as needed: the bytes that are in use in a type's region, and those that hold the
  // bit-fields of a type's compartment.
  std::map<std::pair<TypeId, NodeId>, std::vector<BitRange>> used_bytes;
  std::map<std::pair<TypeId, NodeId>, std::vector<BitRange>> bit_field_bytes;

  [[nodiscard]] bool has_barrier() const { return model.references.barrier.has_value(); }
};

// Where the C of one type goes.
struct Headers {
  Text& open;
  Text& hidden;
  // Its definition, and the functions named sde_… that its accessors and other types' are made of.
  Text& internal;

  [[nodiscard]] Text& visible(bool is_private) const { return is_private ? hidden : open; }
};

// Declares a function that the user provides. `parameters` are types alone.
void declare_function(Text& out, const Function& function, std::string_view result,
                      std::string_view parameters, Context& context);

}  // namespace sde::emit
