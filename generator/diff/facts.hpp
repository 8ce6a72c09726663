#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A JSON report, reduced to what gives stored bytes their meaning. Two layouts read each other's
// data just when their facts are equal, so whatever has no effect on that is left out.
namespace sde::diff {

// In the order that changes are listed.
enum class Aspect : std::uint8_t {
  type,
  scalar,
  lengths,
  position,
  stride,
  alignment,
  byte_order,
  condition,
  labels,
  live,
  encoding,
  value,
  base,
  tag,
  count,
};

struct Facts {
  // Each as a phrase for people, and empty where it does not apply.
  std::array<std::string, static_cast<std::size_t>(Aspect::count)> phrases;
  std::optional<std::uint64_t> bits;

  std::string& operator[](Aspect aspect) { return phrases.at(static_cast<std::size_t>(aspect)); }
  const std::string& operator[](Aspect aspect) const {
    return phrases.at(static_cast<std::size_t>(aspect));
  }
  auto operator<=>(const Facts&) const = default;
};

// A member, a union, an arm of a word or an enumerator.
struct Part {
  // Unique within its definition.
  std::string name;
  Facts facts;
  // The type or enum whose bytes it holds, if any.
  std::string holds;
};

// A type or an enum.
struct Definition {
  std::string name;
  bool is_enum = false;
  Facts facts;
  std::vector<Part> parts;
};

struct Layouts {
  std::string target;
  // It has the facts that the first reports of format 1 lacked.
  bool is_detailed = false;
  std::vector<Definition> definitions;
};

}  // namespace sde::diff
