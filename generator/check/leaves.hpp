#pragma once

#include <optional>

#include "check/context.hpp"

namespace sde::check {

// Each gives nothing after a failure, which is then recorded in the context.

// A name, an opaque, a pointer or a reference as a node. Dimensions are the caller's. An abstract
// or empty type passes, since only the caller knows whether it may.
std::optional<Node> leaf_of(const syntax::Type& written, Scope scope, Context& context);

// `sizeof` or `alignof`.
std::optional<Integer> measure(const syntax::Type& written, bool is_size, Scope scope,
                               Context& context);

// What a service takes or returns.
std::optional<ValueType> passed_type(const syntax::Type& written, Scope scope, Context& context);

bool has_members(const syntax::Type& written);
bool is_void(const syntax::Type& written);

}  // namespace sde::check
