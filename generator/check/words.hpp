#pragma once

#include <optional>

#include "check/context.hpp"

namespace sde::check {

// Whether the name after `union` is `word` or `nanbox`. Reports it if not.
bool is_known_packing(const Name& packing, Context& context);

// Chooses the width of a `union word` or `union nanbox`, and the bits of each arm.
std::optional<Word> design_word(const syntax::Type& written, Scope scope, Context& context);

// A pointer shares its low bits with the tag, so what it points to must be aligned enough. That is
// known only once all types are laid out.
void reject_underaligned_targets(const Type& type, Context& context);

}  // namespace sde::check
