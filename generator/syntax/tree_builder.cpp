#include "syntax/tree_builder.hpp"

#include <algorithm>

#include "diagnostics/catalog.hpp"
#include "syntax/literals.hpp"
#include "syntax/names.hpp"

namespace sde::syntax {
namespace {

Operator operator_of(std::string_view spelling, int operands) {
  return std::ranges::find_if(kOperators,
                              [&](const OperatorInfo& candidate) {
                                return candidate.spelling == spelling &&
                                       candidate.operands == operands;
                              })
      ->op;
}

Term application(Operator op, Span span) {
  return {.kind = Term::Kind::apply, .op = op, .span = span};
}

class Builder {
 public:
  Builder(TokenStream& tokens, Diagnostics& diagnostics)
      : tokens_(tokens), diagnostics_(diagnostics) {}

  void add(File& file, const Grammar::DeclarationContext& parsed) {
    if (parsed.directive != nullptr) {
      file.directives.push_back(directive(parsed));
    } else if (parsed.asReferences != nullptr) {
      file.references.push_back(references_of(*parsed.asReferences));
    } else if (parsed.asType != nullptr) {
      NamedType& type = file.types.emplace_back(named_type(*parsed.asType));
      type.is_abstract = find_modifier(parsed, Grammar::ABSTRACT) != nullptr;
      finish(type, parsed);
    } else if (parsed.asConstant != nullptr) {
      finish(file.constants.emplace_back(constant(*parsed.asConstant)), parsed);
    } else if (parsed.asEnumeration != nullptr) {
      finish(file.enumerations.emplace_back(enumeration(*parsed.asEnumeration)), parsed);
    } else if (parsed.asService != nullptr) {
      finish(file.services.emplace_back(service(*parsed.asService)), parsed);
    }
    for (const auto* cost : parsed.costs) {
      file.costs.push_back({name_of(cost->name), expression(*cost->value)});
    }
    for (const auto* group : parsed.groups) {
      file.relations.push_back(relation_of(*group, parsed.relation->getType()));
    }
  }

  Expression expression(const Grammar::ExpressionContext& parsed) {
    Expression result{.span = extent_of(parsed)};
    add_terms(result, parsed);
    return result;
  }

 private:
  static const antlr4::Token* find_modifier(const Grammar::DeclarationContext& parsed,
                                            std::size_t type) {
    const auto found = std::ranges::find(parsed.modifiers, type, &antlr4::Token::getType);
    return found == parsed.modifiers.end() ? nullptr : *found;
  }

  void finish(Declaration& declaration, const Grammar::DeclarationContext& parsed) {
    declaration.is_global = find_modifier(parsed, Grammar::GLOBAL) != nullptr;
    declaration.doc = tokens_.take_doc(extent_of(parsed));
    declaration.is_broken = damaged_;
    const antlr4::Token* abstract = find_modifier(parsed, Grammar::ABSTRACT);
    if (abstract != nullptr && parsed.asType == nullptr) {
      diagnostics_.report(name_of(abstract).span, diag::kAbstractNonType);
    }
  }

  template <typename Result, typename Context>
  Result declaration(const Context& parsed) {
    Result result;
    result.name = name_of(parsed.name);
    result.attributes = attributes(parsed.attributes);
    return result;
  }

  Directive directive(const Grammar::DeclarationContext& parsed) {
    const auto kind = [&] {
      switch (parsed.directive->getType()) {
        case Grammar::MODULE:
          return Directive::Kind::module;
        case Grammar::IMPORT:
          return Directive::Kind::import;
        case Grammar::IMPLEMENTS:
          return Directive::Kind::implements;
        case Grammar::SOURCE:
          return Directive::Kind::source;
        default:
          return Directive::Kind::include;
      }
    }();
    return {kind,
            parsed.fileName != nullptr ? unquoted(parsed.fileName) : name_of(parsed.moduleName),
            tokens_.take_doc(extent_of(parsed)), name_of(parsed.directive).span};
  }

  Constant constant(const Grammar::ConstantContext& parsed) {
    auto result = declaration<Constant>(parsed);
    result.value = expression(*parsed.value);
    return result;
  }

  Enumeration enumeration(const Grammar::EnumerationContext& parsed) {
    auto result = declaration<Enumeration>(parsed);
    if (parsed.underlying != nullptr) {
      result.underlying = type(*parsed.underlying);
    }
    for (const auto* item : parsed.enumerators) {
      Enumerator& enumerator = result.enumerators.emplace_back(declaration<Enumerator>(*item));
      if (item->value != nullptr) {
        enumerator.value = expression(*item->value);
      }
      enumerator.doc = tokens_.take_doc(extent_of(*item));
    }
    return result;
  }

  NamedType named_type(const Grammar::NamedTypeContext& parsed) {
    auto result = declaration<NamedType>(parsed);
    result.is_typedef = parsed.keyword->getType() == Grammar::TYPEDEF;
    if (parsed.tag != nullptr) {
      result.tag = std::make_unique<Selector>(selector_of(*parsed.tag));
    }
    if (parsed.base != nullptr) {
      result.base = path_of(*parsed.base);
    }
    result.case_value = boxed(parsed.caseValue);
    result.is_alias = parsed.aliased != nullptr;
    if (result.is_alias) {
      result.members.push_back({.type = type(*parsed.aliased), .span = extent_of(*parsed.aliased)});
    } else {
      result.members = members(*parsed.members);
    }
    return result;
  }

  Service service(const Grammar::ServiceContext& parsed) {
    auto result = declaration<Service>(parsed);
    for (const auto* item : parsed.leading) {
      result.attributes.push_back({.name = name_of(item->name),
                                   .argument = boxed(item->argument),
                                   .span = extent_of(*item)});
    }
    for (const auto* parameter : parsed.parameters) {
      result.parameters.push_back({type(*parameter->of), name_of(parameter->name)});
    }
    if (parsed.result != nullptr) {
      result.result = type(*parsed.result);
    }
    if (parsed.bound != nullptr) {
      result.bound = function_of(*parsed.bound);
    }
    return result;
  }

  std::vector<Member> members(const Grammar::BodyContext& parsed) {
    std::vector<Member> result;
    result.reserve(parsed.members.size());
    for (const auto* item : parsed.members) {
      if (item->of != nullptr || !item->labels.empty() || item->fallback != nullptr) {
        fill_member(result.emplace_back(), *item);
        result.back().is_private =
            !parsed.sections.empty() && name_of(parsed.sections.front()).span < result.back().span;
      }
    }
    return result;
  }

  void fill_member(Member& member, const Grammar::MemberContext& parsed) {
    member.span = name_of(parsed.start).span;
    for (const auto* label : parsed.labels) {
      member.labels.push_back(expression(*label));
    }
    member.is_default = parsed.fallback != nullptr;
    member.is_inline = parsed.dissolve != nullptr;
    member.name = name_of(parsed.name);
    if (parsed.of != nullptr) {
      member.type = type(*parsed.of);
      if (!parsed.dimensions.empty() && !parsed.of->dimensions.empty()) {
        diagnostics_.report(extent_of(*parsed.dimensions.front()), diag::kDimensionsTwice);
        damaged_ = true;
      }
      add_dimensions(*member.type, parsed.dimensions);
    }
    member.width = boxed(parsed.width);
    member.attributes = attributes(parsed.attributes);
    member.doc = tokens_.take_doc(extent_of(parsed));
  }

  Type type(const Grammar::TypeContext& parsed) {
    Type result{.name = name_of(parsed.start)};
    add_dimensions(result, parsed.dimensions);
    if (parsed.first != nullptr && parsed.second == nullptr) {
      return result;
    }
    result.parts = std::make_unique<Type::Parts>();
    Type::Parts& parts = *result.parts;
    if (parsed.target != nullptr) {
      parts.target = std::make_unique<Type>(type(*parsed.target));
      parts.target_is_const = parsed.readOnly != nullptr;
    }
    for (const auto* argument : {parsed.size, parsed.alignment}) {
      if (argument != nullptr) {
        parts.arguments.push_back(expression(*argument));
      }
    }
    if (parsed.members != nullptr) {
      parts.members = members(*parsed.members);
    }
    if (const auto* selector = parsed.tag != nullptr ? parsed.tag : parsed.choice) {
      parts.selector = selector_of(*selector);
    }
    if (parsed.second != nullptr) {
      parts.module = std::exchange(result.name, name_of(parsed.second));
    } else if (parsed.packing != nullptr) {
      result.name = name_of(parsed.packing);
    }
    result.kind = kind_of(parsed);
    return result;
  }

  static Type::Kind kind_of(const Grammar::TypeContext& parsed) {
    switch (parsed.start->getType()) {
      case Grammar::OPAQUE:
        return Type::Kind::opaque;
      case Grammar::PTR:
        return Type::Kind::pointer;
      case Grammar::REF:
        return Type::Kind::reference;
      case Grammar::FNPTR:
        return Type::Kind::function_pointer;
      case Grammar::STRUCT:
        return Type::Kind::structure;
      case Grammar::UNION:
        if (parsed.tag != nullptr) {
          return Type::Kind::tagged_union;
        }
        if (parsed.choice != nullptr) {
          return Type::Kind::dynamic_union;
        }
        return parsed.packing != nullptr ? Type::Kind::word_union : Type::Kind::plain_union;
      default:
        return Type::Kind::name;
    }
  }

  void add_dimensions(Type& array, const std::vector<Grammar::DimensionContext*>& parsed) {
    for (const auto* item : parsed) {
      Dimension dimension{.length = boxed(item->length), .span = extent_of(*item)};
      if (item->choice != nullptr) {
        dimension.selector = std::make_unique<Selector>(selector_of(*item->choice));
      } else if (item->derived != nullptr) {
        const Function function = function_of(*item->derived);
        dimension.selector = std::make_unique<Selector>(Selector{.path = {function.name},
                                                                 .is_derived = true,
                                                                 .is_inline = function.is_inline,
                                                                 .span = dimension.span});
      }
      array.dimensions.push_back(std::move(dimension));
    }
  }

  std::vector<Attribute> attributes(const std::vector<Grammar::AttributeContext*>& parsed) {
    std::vector<Attribute> result;
    for (const auto* item : parsed) {
      result.push_back({.name = name_of(item->name),
                        .argument = boxed(item->argument),
                        .is_inline = item->inlined != nullptr,
                        .span = extent_of(*item)});
      if (item->quoted != nullptr) {
        result.back().quoted = unquoted(item->quoted);
      }
    }
    return result;
  }

  std::unique_ptr<Expression> boxed(const Grammar::ExpressionContext* parsed) {
    return parsed != nullptr ? std::make_unique<Expression>(expression(*parsed)) : nullptr;
  }

  // Dijkstra's shunting yard. `? middle :` is an operator that associates to the right.
  void add_terms(Expression& result, const Grammar::ExpressionContext& parsed) {
    add_operand(result, *parsed.first);
    std::vector<Term> waiting;
    for (const auto* step : parsed.steps) {
      const Term next = step_operator(*step);
      const int least = info(next.op).precedence + (next.op == Operator::choose ? 1 : 0);
      for (; !waiting.empty() && info(waiting.back().op).precedence >= least; waiting.pop_back()) {
        result.terms.push_back(waiting.back());
      }
      waiting.push_back(next);
      if (step->middle != nullptr) {
        add_terms(result, *step->middle);
      }
      add_operand(result, *step->right);
    }
    result.terms.insert(result.terms.end(), waiting.rbegin(), waiting.rend());
  }

  Term step_operator(const Grammar::StepContext& parsed) {
    const Name first = name_of(parsed.start);
    if (parsed.second == nullptr) {
      return application(operator_of(first.text, parsed.middle != nullptr ? 3 : 2), first.span);
    }
    if (const Span second = name_of(parsed.second).span; second.begin != first.span.end) {
      diagnostics_.report(second, diag::kExpected, "an expression", "'>'");
      damaged_ = true;
    }
    return application(Operator::shift_right, first.span);
  }

  void add_operand(Expression& result, const Grammar::OperandContext& parsed) {
    if (parsed.literal != nullptr) {
      result.terms.push_back(literal(name_of(parsed.literal)));
    } else if (const auto* path = parsed.name != nullptr ? parsed.name : parsed.greatest) {
      result.terms.push_back({.kind = path == parsed.name ? Term::Kind::name : Term::Kind::greatest,
                              .span = extent_of(*path),
                              .value = result.paths.size()});
      result.paths.push_back(path_of(*path));
    } else if (parsed.inner != nullptr) {
      add_terms(result, *parsed.inner);
    } else {
      const bool is_size = parsed.measure->getType() == Grammar::SIZEOF;
      result.terms.push_back({.kind = is_size ? Term::Kind::size_of : Term::Kind::align_of,
                              .span = extent_of(*parsed.measured),
                              .value = result.types.size()});
      result.types.push_back(type(*parsed.measured));
    }
    std::for_each(parsed.prefixes.rbegin(), parsed.prefixes.rend(), [&](const auto* token) {
      if (const Name prefix = name_of(token); prefix.text != "+") {
        result.terms.push_back(application(operator_of(prefix.text, 1), prefix.span));
      }
    });
  }

  Term literal(Name written) {
    const std::optional<Literal> read = read_literal(written.text);
    if (!read) {
      diagnostics_.report(written.span, diag::kBadLiteral, written.text.substr(0, 40));
      damaged_ = true;
      return {.span = written.span};
    }
    return {.unsigned_bits = read->unsigned_bits, .span = written.span, .value = read->value};
  }

  TokenStream& tokens_;
  Diagnostics& diagnostics_;
  bool damaged_ = false;
};

}  // namespace

void add_declaration(File& file, const Grammar::DeclarationContext& parsed, TokenStream& tokens,
                     Diagnostics& diagnostics) {
  Builder(tokens, diagnostics).add(file, parsed);
}

Expression build_expression(const Grammar::ExpressionContext& parsed, TokenStream& tokens,
                            Diagnostics& diagnostics) {
  return Builder(tokens, diagnostics).expression(parsed);
}

void add_broken_declaration(File& file, const TokenStream& tokens) {
  // Types and services that are named here must not be reported as unknown or unimplemented. An
  // enum names its enumerators too.
  bool is_enumeration = false;
  for (std::size_t index = 0; index < tokens.consumed(); ++index) {
    const Token& token = tokens.consumed_token(index);
    is_enumeration = is_enumeration || token.type == Grammar::ENUM;
    const bool follows_body =
        index > 0 && tokens.consumed_token(index - 1).type == Grammar::CLOSE_BRACE;
    const bool in_heading =
        (index < 4 || follows_body) && token.depth == tokens.consumed_token(0).depth;
    if (token.type == Grammar::ID && (in_heading || is_enumeration)) {
      file.lost_names.push_back(token.name.text);
    }
  }
}

}  // namespace sde::syntax
