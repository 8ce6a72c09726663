#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/sources.hpp"
#include "syntax/operators.hpp"

// What a file says, before any name is looked up. Parts that most members lack are boxed.
namespace sde::syntax {

using DocLines = std::vector<std::string_view>;
// Names joined by dots.
using Path = std::vector<Name>;

struct Type;

struct Term {
  enum class Kind : std::uint8_t { number, name, size_of, align_of, greatest, apply };
  Kind kind = Kind::number;
  Operator op = Operator::add;
  // 32 or 64 for a number with the suffix `u`, else 0.
  std::uint8_t unsigned_bits = 0;
  Span span;
  // The number, or an index into the expression's paths or types.
  std::uint64_t value = 0;
};

struct Expression {
  // In postfix order, so that no reader recurses.
  std::vector<Term> terms;
  std::vector<Path> paths;
  std::vector<Type> types;
  Span span;

  // The path, if that is all there is.
  [[nodiscard]] const Path* lone_path() const {
    return terms.size() == 1 && paths.size() == 1 ? &paths.front() : nullptr;
  }
};

struct Function {
  Name name;
  bool is_inline = false;
};

// What stands in `union(…)`, `<…>` or `[derived …]`: a member or a C function.
struct Selector {
  Path path;
  bool is_derived = false;
  bool is_inline = false;
  Name storage;
  Span span;
};

struct Dimension {
  std::unique_ptr<Expression> length;
  std::unique_ptr<Selector> selector;
  Span span;
};

struct Attribute {
  Name name;
  std::unique_ptr<Expression> argument;
  // A string argument, without its quotes.
  std::optional<Name> quoted;
  bool is_inline = false;
  Span span;
};

struct Member;

struct Type {
  enum class Kind : std::uint8_t {
    name,
    opaque,
    pointer,
    function_pointer,
    reference,
    structure,
    plain_union,
    tagged_union,
    dynamic_union,
    word_union,
  };
  struct Parts {
    Name module;
    // An opaque's size, then its alignment.
    std::vector<Expression> arguments;
    std::unique_ptr<Type> target;
    bool target_is_const = false;
    std::vector<Member> members;
    Selector selector;
  };

  Kind kind = Kind::name;
  // The type's name, a word union's packing, or else the keyword.
  Name name;
  // Null just for an unqualified name.
  std::unique_ptr<Parts> parts;
  // Outermost first. Those written after a member's name are here too.
  std::vector<Dimension> dimensions;
};

struct Member {
  // Absent in `case X: ;`.
  std::optional<Type> type;
  Name name;
  std::unique_ptr<Expression> width;
  std::vector<Attribute> attributes;
  std::vector<Expression> labels;
  DocLines doc;
  bool is_default = false;
  bool is_inline = false;
  bool is_private = false;
  // Where the member starts.
  Span span;
};

struct Declaration {
  Name name;
  DocLines doc;
  std::vector<Attribute> attributes;
  bool is_global = false;
  // Some part of it was reported as malformed, so it is not checked further.
  bool is_broken = false;
};

struct Constant : Declaration {
  Expression value;
};

struct Enumerator : Declaration {
  std::optional<Expression> value;
};

struct Enumeration : Declaration {
  std::optional<Type> underlying;
  std::vector<Enumerator> enumerators;
};

// A `typedef` or a `type`. An alias has its type expression as the one, unnamed, member.
struct NamedType : Declaration {
  bool is_typedef = false;
  bool is_abstract = false;
  bool is_alias = false;
  std::unique_ptr<Selector> tag;
  Path base;
  std::unique_ptr<Expression> case_value;
  std::vector<Member> members;
};

struct Parameter {
  Type type;
  Name name;
};

struct Service : Declaration {
  std::vector<Parameter> parameters;
  std::optional<Type> result;
  // Present in `service s { f }`.
  std::optional<Function> bound;
};

struct Setting {
  Name key;
  Function value;
  // What follows the value and a dot.
  Name qualified;
};

struct References {
  std::vector<Setting> settings;
  Span span;
};

struct Cost {
  Name name;
  Expression value;
};

// `needs a, b | c;` is two of these.
struct Relation {
  bool is_exclusion = false;
  // Each a file's stem, or its module, a dot and its stem. One of them is needed, or none allowed.
  std::vector<std::string> names;
  std::vector<Span> spans;
  Span span;
};

struct Directive {
  enum class Kind : std::uint8_t { module, import, implements, source, include };
  Kind kind = Kind::module;
  Name argument;
  DocLines doc;
  Span keyword;
};

struct File {
  FileId id = kNoFile;
  bool is_specification = false;
  // The file's name, without its folder and its ending.
  std::string stem;
  std::vector<Directive> directives;
  std::vector<Constant> constants;
  std::vector<Enumeration> enumerations;
  std::vector<NamedType> types;
  std::vector<Service> services;
  std::vector<References> references;
  std::vector<Cost> costs;
  std::vector<Relation> relations;
  // Words of declarations too broken to classify. Any may have been declared there.
  std::vector<std::string_view> lost_names;
  // Reading stopped at a limit, so it is unknown what the file declares.
  bool is_cut_short = false;

  [[nodiscard]] const Directive* find(Directive::Kind kind) const {
    for (const Directive& directive : directives) {
      if (directive.kind == kind) {
        return &directive;
      }
    }
    return nullptr;
  }

  // The modules named by `import` and `implements`.
  [[nodiscard]] std::vector<Name> imports() const {
    std::vector<Name> modules;
    for (const Directive& directive : directives) {
      if (directive.kind == Directive::Kind::import ||
          directive.kind == Directive::Kind::implements) {
        modules.push_back(directive.argument);
      }
    }
    return modules;
  }

  // The module that a specification specifies.
  [[nodiscard]] Name module_name() const {
    const Directive* line = find(Directive::Kind::module);
    return line != nullptr ? line->argument : Name{stem, {id, 0, 0}};
  }
};

inline Span span_of(std::span<const Name> path) {
  return {path.front().span.file, path.front().span.begin, path.back().span.end};
}

inline std::string text_of(std::span<const Name> path) {
  std::string text;
  for (const Name& part : path) {
    text += text.empty() ? "" : ".";
    text += part.text;
  }
  return text;
}

}  // namespace sde::syntax
