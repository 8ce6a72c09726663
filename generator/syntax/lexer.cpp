#include "syntax/lexer.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "syntax/antlr.hpp"

namespace sde::syntax {

using antlr4::atn::LexerATNSimulator;
using antlr4::dfa::DFAState;

// ANTLR caches transitions for ASCII only, and its own stream insists on UTF-8. No token needs to
// tell other bytes apart, so they all read as DEL.
constexpr std::size_t kHighestSymbol = 127;

class ByteStream final : public antlr4::CharStream {
 public:
  explicit ByteStream(std::string_view text) : text_(text) {}

  void consume() override { ++index_; }
  std::size_t LA(ssize_t ahead) override {
    const std::size_t at = index_ + static_cast<std::size_t>(ahead > 0 ? ahead - 1 : ahead);
    if (at >= text_.size()) {
      return kEndOfFile;
    }
    return std::min<std::size_t>(static_cast<unsigned char>(text_[at]), kHighestSymbol);
  }
  ssize_t mark() override { return -1; }
  void release(ssize_t /*marker*/) override {}
  std::size_t index() override { return index_; }
  void seek(std::size_t index) override { index_ = index; }
  std::size_t size() override { return text_.size(); }
  [[nodiscard]] std::string getSourceName() const override { return {}; }
  std::string getText(const antlr4::misc::Interval& range) override {
    return std::string(text_.substr(static_cast<std::size_t>(range.a), range.length()));
  }
  [[nodiscard]] std::string toString() const override { return std::string(text_); }

 private:
  std::string_view text_;
  std::size_t index_ = 0;
};

// ANTLR's simulator, but each edge of its automaton is remembered in a plain array: its own
// lookup takes a lock and hashes for every byte.
class CachingSimulator final : public LexerATNSimulator {
 public:
  using LexerATNSimulator::LexerATNSimulator;

  // Lines are counted only when a diagnostic needs one.
  void consume(antlr4::CharStream* input) override { input->consume(); }

 protected:
  DFAState* getExistingTargetState(DFAState* from, std::size_t symbol) override {
    if (symbol > kHighestSymbol) {
      return LexerATNSimulator::getExistingTargetState(from, symbol);
    }
    const auto state = static_cast<std::size_t>(from->stateNumber);
    if (state >= edges_.size()) {
      edges_.resize(state + 1);
    }
    DFAState*& target = edges_[state][symbol];
    if (target == nullptr) {
      target = LexerATNSimulator::getExistingTargetState(from, symbol);
    }
    return target;
  }

 private:
  std::vector<std::array<DFAState*, kHighestSymbol + 1>> edges_;
};

struct Lexer::State {
  explicit State(std::string_view text)
      : input(text),
        generated(&input),
        simulator(&generated, generated.getATN(), stock()._decisionToDFA,
                  stock().getSharedContextCache()) {}

  LexerATNSimulator& stock() { return *generated.getInterpreter<LexerATNSimulator>(); }

  ByteStream input;
  sde_grammar::SdeLexer generated;
  CachingSimulator simulator;
};

Lexer::Lexer(std::string_view text) : state_(std::make_unique<State>(text)) {}

Lexer::~Lexer() = default;

Lexeme Lexer::next() {
  ByteStream& input = state_->input;
  const auto begin = static_cast<std::uint32_t>(input.index());
  if (begin == input.size()) {
    return {kEndOfFile, begin, begin};
  }
  const std::size_t type = state_->simulator.match(&input, antlr4::Lexer::DEFAULT_MODE);
  return {type, begin, static_cast<std::uint32_t>(input.index())};
}

}  // namespace sde::syntax
