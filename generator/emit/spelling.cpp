#include "emit/spelling.hpp"

#include <fmt/format.h>

#include <limits>

namespace sde::emit {

std::string spell(const ValueType& type, const Model& model) {
  std::string text;
  switch (type.kind) {
    case ValueType::Kind::nothing:
      text = "void";
      break;
    case ValueType::Kind::scalar:
      text = info(type.scalar).c_name;
      break;
    case ValueType::Kind::enumeration:
      text = model.enumerations[type.id].c_name + "_t";
      break;
    case ValueType::Kind::named:
      text = model.types[type.id].c_name + "_t";
      break;
  }
  for (const char pointer : type.pointers) {
    if (pointer == 'c') {
      text.insert(text.ends_with('*') ? text.size() : 0, text.ends_with('*') ? "const" : "const ");
    }
    text += text.ends_with('*') ? "*" : " *";
  }
  return text;
}

std::string declare(std::string_view type, std::string_view name) {
  std::string text(type);
  if (!type.ends_with('*') && !name.empty()) {
    text += ' ';
  }
  return text.append(name);
}

std::string spell_stored(const Node& leaf, const Model& model) {
  return leaf.is_encoded() ? std::string(info(leaf.scalar).c_name) : spell(leaf.type, model);
}

std::string literal(Integer value) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  if (value < -kMost) {
    return fmt::format("({} - 1)", -kMost);
  }
  if (value < 0) {
    return fmt::format("({})", value);
  }
  return fmt::format("{}{}", value, value > kMost ? "U" : "");
}

std::string plus(Integer offset) {
  return offset == 0 ? ""
                     : fmt::format(" {} {}", offset < 0 ? '-' : '+', offset < 0 ? -offset : offset);
}

std::string checked_to_fit(std::string_view value, Scalar scalar, Bits width,
                           std::string_view what) {
  return fmt::format("SDE_FITS_{}({}, \"{}\", {})", is_signed(scalar) ? "SIGNED" : "UNSIGNED",
                     width, what, value);
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  return fmt::to_string(fmt::join(items, separator));
}

std::string after_comma(const std::vector<std::string>& items) {
  return items.empty() ? "" : ", " + join(items);
}

}  // namespace sde::emit
