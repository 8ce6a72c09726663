#include "problems.hpp"

#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

#include "brute_force.hpp"

namespace sde::placement::testing {
namespace {

class Builder {
 public:
  void add(Item item) {
    item.scope = scope_;
    problem_.granule = std::max(problem_.granule, item.alignment);
    problem_.items.push_back(item);
  }

  // Sparse numbers, since nothing promises dense ones.
  void open_union() { open_arm(scope_, 1000 * static_cast<std::uint32_t>(problem_.scopes.size())); }
  void next_arm() { open_arm(problem_.scopes[scope_].parent, problem_.scopes[scope_].union_id); }
  void close_union() { scope_ = problem_.scopes[scope_].parent; }

  [[nodiscard]] bool in_union() const { return scope_ != kRootScope; }
  Problem& problem() { return problem_; }

 private:
  void open_arm(ScopeId parent, std::uint32_t union_id) {
    scope_ = static_cast<ScopeId>(problem_.scopes.size());
    problem_.scopes.push_back({.parent = parent, .union_id = union_id});
  }

  Problem problem_;
  ScopeId scope_ = kRootScope;
};

Bits number_after(const std::string& word, char mark) {
  return std::stoull(word.substr(word.find(mark) + 1));
}

Item parse_item(const std::string& word) {
  Item item{.hot = word.ends_with('!')};
  item.size = word.starts_with(':') ? number_after(word, ':') : 8 * std::stoull(word);
  if (word.find('/') != std::string::npos) {
    item.alignment = 8 * number_after(word, '/');
  }
  if (word.find('@') != std::string::npos) {
    item.pin = 8 * number_after(word, '@');
  }
  return item;
}

Item random_item(Random& random, const Mix& mix) {
  Item item{.hot = random.chance(mix.hot)};
  if (random.chance(mix.bit_fields)) {
    item.size = 1 + random.below(random.chance(70) ? 12 : 64);
    item.alignment = random.chance(10) ? Bits{8} << random.below(3) : 1;
    return item;
  }
  item.alignment = Bits{8} << random.below(random.chance(10) ? 6 : 4);
  if (random.chance(mix.odd_sizes)) {
    item.size = 8 * (1 + random.below(19));
  } else {
    item.size = item.alignment * (random.chance(70) ? 1 : 1 + random.below(5));
  }
  return item;
}

void pin_some(Problem& problem, Random& random, std::uint64_t percent) {
  Bits total = 0;
  for (const Item& item : problem.items) {
    total += item.size;
  }
  std::vector<std::size_t> pinned;
  for (std::size_t index = 0; index < problem.items.size(); ++index) {
    if (!random.chance(percent)) {
      continue;
    }
    Item& item = problem.items[index];
    const Bits pin = random.below(total) / item.alignment * item.alignment;
    const auto is_hit = [&](std::size_t other) {
      return collide(problem, index, pin, other, *problem.items[other].pin);
    };
    if (std::ranges::none_of(pinned, is_hit)) {
      item.pin = pin;
      pinned.push_back(index);
    }
  }
}

}  // namespace

Problem parse(std::string_view text) {
  Builder builder;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    if (word == "{") {
      builder.open_union();
    } else if (word == "|") {
      builder.next_arm();
    } else if (word == "}") {
      builder.close_union();
    } else {
      builder.add(parse_item(word));
    }
  }
  return std::move(builder.problem());
}

std::string describe(const Problem& problem) {
  std::ostringstream text;
  text << "granule " << problem.granule << "; items";
  for (const Item& item : problem.items) {
    text << ' ' << item.size << '/' << item.alignment;
    if (item.pin) {
      text << '@' << *item.pin;
    }
    text << (item.hot ? "!" : "") << "[" << item.scope << "]";
  }
  text << "; scopes";
  for (const Scope& scope : problem.scopes) {
    text << ' ' << scope.parent << ':' << scope.union_id;
  }
  return text.str();
}

Problem random_problem(std::uint64_t seed, std::size_t item_count, const Mix& mix) {
  Random random(seed);
  Builder builder;
  for (std::size_t index = 0; index < item_count; ++index) {
    while (builder.in_union() && random.chance(25)) {
      builder.close_union();
    }
    if (builder.in_union() && random.chance(55)) {
      builder.next_arm();
    }
    if (random.chance(mix.unions)) {
      builder.open_union();
    }
    builder.add(random_item(random, mix));
  }
  Problem problem = std::move(builder.problem());
  pin_some(problem, random, mix.pins);
  // The fixed part of a dynamic type is rounded to less than its alignment.
  if (random.chance(25)) {
    problem.granule = Bits{8} << random.below(4);
  }
  return problem;
}

std::uint64_t Random::below(std::uint64_t limit) {
  state_ += 0x9e3779b97f4a7c15;
  std::uint64_t value = state_;
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
  return (value ^ (value >> 31U)) % limit;
}

}  // namespace sde::placement::testing
