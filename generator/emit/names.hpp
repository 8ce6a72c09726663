#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "emit/text.hpp"
#include "model/model.hpp"

namespace sde::emit {

// Every name that the headers declare at file scope, to report one that is given twice.
class GlobalNames {
 public:
  GlobalNames(const Model& model, Diagnostics& diagnostics);

  // Joins the pieces. The result is valid until the next call.
  template <typename... Pieces>
  std::string_view claim(Span owner, const Pieces&... pieces) {
    const std::size_t begin = spellings_.size();
    append_all(spellings_, pieces...);
    return claim_tail(owner, begin);
  }

  // A user's function may be named many times, but always with one signature.
  void claim_function(const Name& function, const std::string& signature);

  // As the name of a member or a parameter, a macro or a keyword might replace it.
  [[nodiscard]] bool is_unsafe(std::string_view local) const;

  // Once all names are claimed.
  void report_collisions();

 private:
  // Its name ends where the next one's begins.
  struct Claim {
    std::size_t begin = 0;
    std::uint32_t hash = 0;
    Span owner;
  };

  std::string_view claim_tail(Span owner, std::size_t begin);
  [[nodiscard]] std::string_view spelling_of(std::size_t claim) const;
  void report_collision(std::string_view name, Span first, Span second);

  Diagnostics& diagnostics_;
  fmt::memory_buffer spellings_;
  std::vector<Claim> claims_;
  // One pair of declarations shares many names, and is reported for the first.
  std::set<std::pair<Span, Span>> collisions_;
  std::unordered_map<std::string_view, std::pair<std::string, Span>> functions_;
  std::unordered_set<std::string_view> constants_;
};

// The names in one function, macro or struct: each as asked for if that is safe and free, else
// with underscores added.
class LocalNames {
 public:
  explicit LocalNames(const GlobalNames& globals) : globals_(globals) {}

  void reserve(std::string_view name) { taken_.emplace(name); }
  std::string take(std::string_view wanted);

 private:
  const GlobalNames& globals_;
  std::unordered_set<std::string> taken_;
};

}  // namespace sde::emit
