// Few changes of bytes leave a sound configuration, and only sound ones reach the emitter. So most
// mutations move whole words and members, or add what the language allows in many places.
#include <algorithm>
#include <array>
#include <cctype>
#include <random>

#include "fuzz.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace sde::fuzz {
namespace {

constexpr std::array kTypes = {"u8",  "i8",   "u16", "i32",   "u64",       "i64",       "f32",
                               "f64", "bool", "ptr", "fnptr", "opaque(3)", "ref<void>", "usize"};
constexpr std::array kNumbers = {"0",   "1",     "2",         "3",         "7",          "8",
                                 "31",  "64",    "255",       "256",       "(-1)",       "65536",
                                 "~0u", "1<<31", "(1 << 32)", "(1 << 55)", "sizeof(ptr)"};
constexpr std::array kMemberEndings = {" : 3",
                                       " : 33",
                                       "[2]",
                                       "[<asked>]",
                                       " @hot",
                                       " @align(16)",
                                       " @at(4)",
                                       "[derived measured]",
                                       " @name(x)",
                                       " @endian(big)",
                                       " @stored_offset",
                                       " @trace(traced)"};
constexpr std::array kTypeAttributes = {" @layout(c) ", " @layout(packed) ", " @align(32) ",
                                        " @endian(big) "};

bool is_in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

class Mutator {
 public:
  Mutator(std::string_view text, unsigned seed) : text_(text), chance_(seed) {}

  std::string mutate() {
    const std::string word = "w" + std::to_string(below(4));
    switch (below(10)) {
      case 0:
        return replaced(any_word(), text_of(any_word()));
      case 1:
        return replaced(word_from(after_any("{;")), one_of(kTypes));
      case 2:
        return replaced(word_from(at_any("0123456789")), one_of(kNumbers));
      case 3:
        return replaced({at_any(";"), 0}, one_of(kMemberEndings));
      case 4:
        return replaced({at_any("{"), 0}, one_of(kTypeAttributes));
      case 5:
        return replaced({after_any("{;"), 0}, text_of(any_member()));
      case 6:
        return replaced({after_any("{;"), 0}, text_of(any_word()) + " " + word + ";");
      case 7:
        return replaced({at_any(";"), 0}, "[" + text_of(any_word()) + "]");
      case 8:
        return replaced(any_member(), "");
      default:
        const Stretch member = any_member();
        return replaced(member, one_of(std::array{" struct {", " union { u16 other;"}) +
                                    text_of(member) + "} " + (below(2) == 0 ? word : "") + ";");
    }
  }

 private:
  struct Stretch {
    std::size_t begin = 0;
    std::size_t size = 0;
  };

  std::size_t below(std::size_t count) { return chance_() % count; }

  template <std::size_t kCount>
  std::string one_of(const std::array<const char*, kCount>& choices) {
    return choices[below(kCount)];
  }

  std::size_t at_any(std::string_view letters) {
    return std::min(text_.find_first_of(letters, below(text_.size() + 1)), text_.size());
  }

  std::size_t after_any(std::string_view letters) {
    return std::min(at_any(letters) + 1, text_.size());
  }

  // The word at that place, or the next one.
  [[nodiscard]] Stretch word_from(std::size_t place) const {
    const auto end = std::find_if_not(std::find_if(text_.begin() + place, text_.end(), is_in_word),
                                      text_.end(), is_in_word);
    const auto begin =
        std::find_if_not(std::reverse_iterator(end), text_.rend(), is_in_word).base();
    return {static_cast<std::size_t>(begin - text_.begin()), static_cast<std::size_t>(end - begin)};
  }

  Stretch any_word() { return word_from(below(text_.size() + 1)); }

  Stretch any_member() {
    const std::size_t begin = after_any("{;");
    const std::size_t last = text_.find_first_of("{};", begin);
    return {begin, last != std::string_view::npos && text_[last] == ';' ? last + 1 - begin : 0};
  }

  [[nodiscard]] std::string text_of(Stretch stretch) const {
    return std::string(text_.substr(stretch.begin, stretch.size));
  }

  [[nodiscard]] std::string replaced(Stretch stretch, const std::string& with) const {
    return std::string(text_).replace(stretch.begin, stretch.size, with);
  }

  std::string_view text_;
  std::mt19937 chance_;
};

}  // namespace
}  // namespace sde::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  const std::string mutant = sde::fuzz::Mutator(sde::fuzz::as_text(data, size), seed).mutate();
  if (seed % 5 == 0 || mutant.size() > room) {
    return LLVMFuzzerMutate(data, size, room);
  }
  std::ranges::copy(mutant, data);
  return mutant.size();
}
