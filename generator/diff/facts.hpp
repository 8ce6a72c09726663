#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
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

// Each is a phrase for people. Few apply to any one part, and only those take room.
class Facts {
 public:
  std::optional<std::uint64_t> bits;

  // Empty where it does not apply.
  std::string_view operator[](Aspect aspect) const {
    const auto found = std::ranges::find(phrases_, aspect, &Phrase::first);
    return found == phrases_.end() ? std::string_view() : found->second;
  }

  // Adds to the end of the aspect's phrase.
  void add(Aspect aspect, std::string_view text) {
    const auto found = std::ranges::lower_bound(phrases_, aspect, {}, &Phrase::first);
    if (found != phrases_.end() && found->first == aspect) {
      found->second += text;
    } else if (!text.empty()) {
      phrases_.emplace(found, aspect, text);
    }
  }

  auto operator<=>(const Facts&) const = default;

 private:
  using Phrase = std::pair<Aspect, std::string>;
  std::vector<Phrase> phrases_;
};

// A member, a union, an arm of a word or an enumerator.
struct Part {
  // Unique within its definition.
  std::string name;
  Facts facts;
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
