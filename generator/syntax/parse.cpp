#include "syntax/parse.hpp"

#include "diagnostics/catalog.hpp"
#include "source/limits.hpp"
#include "syntax/antlr.hpp"
#include "syntax/recovery.hpp"
#include "syntax/token_stream.hpp"
#include "syntax/tree_builder.hpp"

namespace sde::syntax {
namespace {

// A declaration this long has the rest of its members counted, before trees are built for them.
constexpr std::uint32_t kManyMembers = 1 << 16;

// Not one of ANTLR's exceptions, so it passes through every rule.
struct LimitPassed : std::exception {};

// The generated parser, stopped before a declaration can exhaust the stack or the memory.
class GuardedParser final : public Grammar {
 public:
  GuardedParser(TokenStream& tokens, Diagnostics& diagnostics)
      : Grammar(&tokens), tokens_(tokens), diagnostics_(diagnostics) {
    // The contexts keep their labelled parts, and the tree builder reads nothing else.
    setBuildParseTree(false);
    removeErrorListeners();
  }

  // Frees the contexts of the declaration before.
  const DeclarationContext& next_declaration() {
    getTreeTracker().reset();
    setContext(nullptr);
    open_types_.clear();
    open_expressions_.clear();
    members_ = 0;
    return *declaration();
  }

  void enterRule(antlr4::ParserRuleContext* rule, std::size_t state, std::size_t index) override {
    if (index == RuleType) {
      nest(open_types_, rule);
    } else if (index == RuleExpression) {
      nest(open_expressions_, rule);
    } else if (index == RuleMember && ++members_ == kManyMembers &&
               tokens_.count_members() > limits::kMembers) {
      diagnostics_.report(tokens_.consumed_token(0).name.span, diag::kTooManyMembers,
                          limits::kMembers);
      throw LimitPassed();
    }
    Grammar::enterRule(rule, state, index);
  }

 private:
  // A rule has a last token once it is left.
  void nest(std::vector<const antlr4::ParserRuleContext*>& open,
            const antlr4::ParserRuleContext* rule) {
    while (!open.empty() && open.back()->stop != nullptr) {
      open.pop_back();
    }
    if (open.size() > limits::kNesting) {
      diagnostics_.report(tokens_.peek().name.span, diag::kNestedTooDeeply, limits::kNesting);
      throw LimitPassed();
    }
    open.push_back(rule);
  }

  TokenStream& tokens_;
  Diagnostics& diagnostics_;
  std::vector<const antlr4::ParserRuleContext*> open_types_;
  std::vector<const antlr4::ParserRuleContext*> open_expressions_;
  std::uint32_t members_ = 0;
};

// Not under `sizeof` or `alignof`, whose operand is a type like any in a file.
void promote_max(TokenStream& tokens) {
  int depth_in_type = 0;
  bool follows_measure = false;
  for (std::size_t ahead = 0; tokens.peek(ahead).type != kEndOfFile; ++ahead) {
    Token& token = tokens.peek(ahead);
    if (depth_in_type > 0 || follows_measure) {
      depth_in_type += token.type == Grammar::OPEN_PAREN ? 1 : 0;
      depth_in_type -= token.type == Grammar::CLOSE_PAREN ? 1 : 0;
    } else if (token.name.text == "max" && tokens.peek(ahead + 1).type == Grammar::OPEN_PAREN) {
      token.type = Grammar::MAX;
    }
    follows_measure = token.type == Grammar::SIZEOF || token.type == Grammar::ALIGNOF;
  }
}

}  // namespace

File parse(FileId id, std::string_view text, Diagnostics& diagnostics) {
  File file{.id = id};
  TokenStream tokens(id, text, diagnostics);
  GuardedParser parser(tokens, diagnostics);
  const auto recovery = std::make_shared<Recovery>(tokens, diagnostics);
  parser.setErrorHandler(recovery);

  for (tokens.start_declaration(); tokens.peek().type != kEndOfFile; tokens.start_declaration()) {
    if (recovery->skip_c_declaration()) {
      add_broken_declaration(file, tokens);
      continue;
    }
    try {
      const Grammar::DeclarationContext& parsed = parser.next_declaration();
      if (recovery->take_damage()) {
        add_broken_declaration(file, tokens);
      } else {
        add_declaration(file, parsed, tokens, diagnostics);
      }
    } catch (const LimitPassed&) {
      file.is_cut_short = true;
      break;
    }
  }
  return file;
}

std::optional<Expression> parse_expression(FileId id, std::string_view text,
                                           Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.errors_reported();
  TokenStream tokens(id, text, diagnostics);
  promote_max(tokens);
  GuardedParser parser(tokens, diagnostics);
  parser.setErrorHandler(std::make_shared<Recovery>(tokens, diagnostics));
  try {
    const Grammar::ExpressionContext& parsed = *parser.expression();
    if (const Token& next = tokens.peek(); next.type != kEndOfFile) {
      diagnostics.report(next.name.span, diag::kExpected, "an operator",
                         fmt::format("'{}'", next.name.text));
    }
    // A broken member of a struct is skipped without an exception, and leaves a gap in the tree.
    if (diagnostics.errors_reported() != errors) {
      return std::nullopt;
    }
    Expression expression = build_expression(parsed, tokens, diagnostics);
    return diagnostics.errors_reported() == errors ? std::optional(std::move(expression))
                                                   : std::nullopt;
  } catch (const antlr4::RecognitionException&) {
    return std::nullopt;
  } catch (const LimitPassed&) {
    return std::nullopt;
  }
}

}  // namespace sde::syntax
