#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "check/context.hpp"

namespace sde::check {

// What the attributes of one type or member say. Each span is that of its attribute.
struct Attributes {
  std::optional<Policy> policy;
  std::optional<Endian> endian;
  Bytes alignment = 1;
  std::optional<Bytes> pin;
  bool is_hot = false;
  Name ctype;
  std::optional<Span> stored_offset;
  const syntax::Attribute* live = nullptr;
  std::optional<Function> tracer;
  std::string_view c_name;
  // Where each was written, to find one that is given twice.
  std::vector<Name> seen;
};

// The attributes of a type's whole expression may be those of a type or of a member.
enum class Site : std::uint8_t { declaration = 1, type = 2, member = 4, whole_type = 6 };

// Adds to `result`, since a type's attributes may stand in its typedef and in its `type`.
void read_attributes(std::span<const syntax::Attribute> written, Site site, Scope scope,
                     Context& context, Attributes& result);

// The argument of `@name`, which is needed before anything can be evaluated.
std::string_view c_name_in(std::span<const syntax::Attribute> written, std::string_view otherwise);

}  // namespace sde::check
