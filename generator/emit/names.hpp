#pragma once

#include <deque>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "diagnostics/diagnostics.hpp"
#include "emit/text.hpp"
#include "model/model.hpp"

namespace sde::emit {

using Hashes = std::unordered_set<std::size_t>;

// Every name that the headers declare at file scope, to report one that is given twice. Only their
// hashes are kept, but for the `suspects`: those that an earlier pass found repeated.
class GlobalNames {
 public:
  GlobalNames(const Model& model, Hashes suspects, Diagnostics& diagnostics);

  // Joins the pieces. The result is valid until the next call.
  template <typename... Pieces>
  std::string_view claim(Span owner, const Pieces&... pieces) {
    last_name_.clear();
    append_all(last_name_, pieces...);
    return claim_last(owner);
  }

  // A user's function may be named many times, but always with one signature.
  void claim_function(const Name& function, const std::string& signature);

  // As the name of a member or a parameter, a macro or a keyword might replace it.
  [[nodiscard]] bool is_unsafe(std::string_view local) const;

  [[nodiscard]] Hashes repeated_hashes() const;

 private:
  std::string_view claim_last(Span owner);
  void report_collision(std::string_view name, Span first, Span second);

  Diagnostics& diagnostics_;
  fmt::memory_buffer last_name_;
  std::deque<std::size_t> hashes_;
  Hashes suspects_;
  std::unordered_map<std::string, Span> owners_of_suspects_;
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
