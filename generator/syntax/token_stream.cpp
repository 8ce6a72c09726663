#include "syntax/token_stream.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"
#include "source/limits.hpp"

namespace sde::syntax {
namespace {

struct Keyword {
  std::string_view word;
  std::size_t type;
};

constexpr auto kKeywords = std::to_array<Keyword>({
    {"case", Grammar::CASE},
    {"const", Grammar::CONST},
    {"default", Grammar::DEFAULT},
    {"enum", Grammar::ENUM},
    {"fnptr", Grammar::FNPTR},
    {"opaque", Grammar::OPAQUE},
    {"private", Grammar::PRIVATE},
    {"ptr", Grammar::PTR},
    {"ref", Grammar::REF},
    {"struct", Grammar::STRUCT},
    {"typedef", Grammar::TYPEDEF},
    {"union", Grammar::UNION},
});

// The rest are keywords only where no name could stand, so they remain free as names.
constexpr auto kKeywordsBeforeWord = std::to_array<Keyword>({
    {"derived", Grammar::DERIVED},
    {"inline", Grammar::INLINE},
});

constexpr auto kKeywordsBeforeParenthesis = std::to_array<Keyword>({
    {"alignof", Grammar::ALIGNOF},
    {"sizeof", Grammar::SIZEOF},
});

constexpr auto kDeclarationKeywords = std::to_array<Keyword>({
    {"typedef", Grammar::TYPEDEF},
    {"type", Grammar::TYPE},
    {"service", Grammar::SERVICE},
    {"abstract", Grammar::ABSTRACT},
    {"const", Grammar::CONST},
    {"cost", Grammar::COST},
    {"enum", Grammar::ENUM},
    {"excludes", Grammar::EXCLUDES},
    {"global", Grammar::GLOBAL},
    {"implements", Grammar::IMPLEMENTS},
    {"import", Grammar::IMPORT},
    {"include", Grammar::INCLUDE},
    {"module", Grammar::MODULE},
    {"needs", Grammar::NEEDS},
    {"references", Grammar::REFERENCES},
    {"source", Grammar::SOURCE},
    {"Type", Grammar::TYPE},
    {"Typedef", Grammar::TYPEDEF},
});

std::size_t classify(std::string_view word, std::span<const Keyword> keywords) {
  for (const Keyword& keyword : keywords) {
    if (keyword.word.size() == word.size() && keyword.word[0] == word[0] && keyword.word == word) {
      return keyword.type;
    }
  }
  return Grammar::ID;
}

void promote(Token& token, std::span<const Keyword> keywords) {
  if (token.type == Grammar::ID) {
    token.type = classify(token.name.text, keywords);
  }
}

bool breaks_line(std::string_view text) {
  return text.find_first_of("\r\n") != std::string_view::npos;
}

}  // namespace

std::size_t declaration_keyword(std::string_view word) {
  return classify(word, kDeclarationKeywords);
}

std::string_view closest_declaration_keyword(std::string_view word) {
  ClosestName closest(word);
  // The capitalised spellings come last, and are never suggested.
  for (const Keyword& keyword :
       std::span(kDeclarationKeywords).first<kDeclarationKeywords.size() - 2>()) {
    closest.consider(keyword.word);
  }
  return closest.best();
}

TokenStream::TokenStream(FileId file, std::string_view text, Diagnostics& diagnostics)
    : file_(file), text_(text), diagnostics_(diagnostics), lexer_(text) {
  seek(0);
}

void TokenStream::start_declaration() {
  tokens_.erase(tokens_.begin(), tokens_.begin() + static_cast<std::ptrdiff_t>(position_));
  position_ = 0;
  for (std::size_t index = 0; index < tokens_.size(); ++index) {
    tokens_[index].index = index;
  }
  std::erase_if(docs_,
                [&](const DocLine& line) { return line.anchor < current_->name.span.begin; });

  for (std::size_t ahead = 0;; ++ahead) {
    Token& token = peek(ahead);
    promote(token, kDeclarationKeywords);
    if (token.type != Grammar::GLOBAL && token.type != Grammar::ABSTRACT) {
      return;
    }
  }
}

Token& TokenStream::peek(std::size_t ahead) {
  // A word's type is settled only once the token after it is read.
  while (tokens_.size() < position_ + ahead + 2) {
    read_token();
  }
  return tokens_[position_ + ahead];
}

std::string_view TokenStream::gap_before_next() {
  const std::uint32_t begin = previous().name.span.end;
  return text_.substr(begin, peek().name.span.begin - begin);
}

bool TokenStream::starts_line(const Token& token) const {
  const std::uint32_t begin = token.name.span.begin;
  return begin == 0 || breaks_line(text_.substr(begin - 1, 1));
}

std::size_t TokenStream::count_members() const {
  Lexer lexer(text_.substr(tokens_.front().name.span.begin));
  std::size_t members = 0;
  int depth = 0;
  // A struct or union is not counted, and it may have a name and attributes before its ';'.
  bool is_leaf = false;
  bool follows_body = false;
  for (Lexeme lexeme = lexer.next(); lexeme.type != kEndOfFile && members <= limits::kMembers;
       lexeme = lexer.next()) {
    const bool opens = lexeme.type == Grammar::OPEN_BRACE;
    const bool closes = lexeme.type == Grammar::CLOSE_BRACE;
    if (opens || closes || lexeme.type == Grammar::SEMICOLON) {
      members += is_leaf && !opens ? 1 : 0;
      is_leaf = false;
      follows_body = closes;
      depth += (opens ? 1 : 0) - (closes ? 1 : 0);
    }
    is_leaf = is_leaf || (lexeme.type == Grammar::ID && !follows_body);
    if (closes && depth == 0) {
      break;
    }
  }
  return members;
}

DocLines TokenStream::take_doc(Span span) {
  DocLines lines;
  auto line = std::ranges::lower_bound(docs_, span.begin, {}, &DocLine::anchor);
  for (; line != docs_.end() && line->anchor < span.end; ++line) {
    if (!std::exchange(line->taken, true)) {
      lines.push_back(line->text);
    }
  }
  return lines;
}

void TokenStream::consume() {
  seek(position_ + 1);
}

void TokenStream::seek(std::size_t index) {
  position_ = index;
  current_ = &peek();
}

std::size_t TokenStream::LA(ssize_t ahead) {
  return token_of(LT(ahead)).type;
}

antlr4::Token* TokenStream::LT(ssize_t ahead) {
  if (ahead == 1) {
    return current_;
  }
  if (ahead > 0) {
    return &peek(static_cast<std::size_t>(ahead) - 1);
  }
  const auto back = static_cast<std::size_t>(-ahead);
  return back > position_ ? nullptr : &tokens_[position_ - back];
}

void TokenStream::read_token() {
  for (;;) {
    const Lexeme lexeme = lexer_.next();
    switch (lexeme.type) {
      case Grammar::SPACE:
      case Grammar::BLOCK_COMMENT:
        break;
      case Grammar::LINE_COMMENT:
        keep_doc(lexeme);
        break;
      case Grammar::OPEN_COMMENT:
        diagnostics_.report({file_, lexeme.begin, lexeme.begin + 2}, diag::kUnclosedComment);
        ends_in_comment_ = true;
        break;
      default:
        append(lexeme);
        return;
    }
  }
}

void TokenStream::keep_doc(Lexeme comment) {
  const std::string_view text = text_.substr(comment.begin, comment.end - comment.begin);
  if (!text.starts_with("///") || text.starts_with("////")) {
    return;
  }
  bool trails = false;
  if (!tokens_.empty() && unanchored_docs_ == 0) {
    const std::uint32_t gap = tokens_.back().name.span.end;
    trails = !breaks_line(text_.substr(gap, comment.begin - gap));
  }
  docs_.push_back({text.substr(text.starts_with("///<") ? 4 : 3), trailing_anchor_});
  unanchored_docs_ += trails ? 0 : 1;
}

void TokenStream::append(Lexeme lexeme) {
  Token* const before = tokens_.empty() ? nullptr : &tokens_.back();
  if (before != nullptr) {
    if (lexeme.type == Grammar::CLOSE_BRACE && before->type != Grammar::SEMICOLON &&
        before->type != Grammar::OPEN_BRACE) {
      append({Grammar::SEMICOLON, lexeme.begin, lexeme.begin});
    } else if (lexeme.type == Grammar::ID) {
      promote(*before, kKeywordsBeforeWord);
    } else if (lexeme.type == Grammar::OPEN_PAREN) {
      promote(*before, kKeywordsBeforeParenthesis);
    }
  }

  for (; unanchored_docs_ > 0; --unanchored_docs_) {
    docs_[docs_.size() - unanchored_docs_].anchor = lexeme.begin;
  }
  if (lexeme.type != Grammar::SEMICOLON && lexeme.type != Grammar::COMMA) {
    trailing_anchor_ = lexeme.begin;
  }

  Token& token = tokens_.emplace_back();
  token.type = lexeme.type;
  token.name.text = text_.substr(lexeme.begin, lexeme.end - lexeme.begin);
  token.name.span = {file_, lexeme.begin, lexeme.end};
  token.index = tokens_.size() - 1;
  token.depth = depth_;
  promote(token, kKeywords);
  depth_ += lexeme.type == Grammar::OPEN_BRACE ? 1 : 0;
  depth_ -= lexeme.type == Grammar::CLOSE_BRACE ? 1 : 0;
}

}  // namespace sde::syntax
