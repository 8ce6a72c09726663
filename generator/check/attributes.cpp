#include "check/attributes.hpp"

#include <algorithm>
#include <array>

#include "check/evaluate.hpp"
#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"
#include "model/c_words.hpp"

namespace sde::check {
namespace {

using syntax::Attribute;

const Name* word_of(const Attribute& attribute) {
  const syntax::Path* path = attribute.argument ? attribute.argument->lone_path() : nullptr;
  return path != nullptr && path->size() == 1 ? &path->front() : nullptr;
}

std::string_view text_of(const Attribute& attribute) {
  const Name* word = word_of(attribute);
  return word != nullptr ? word->text : "";
}

// Enough for any type's name, and too little to end the declaration that it is written into.
bool spells_c_type(std::string_view text) {
  int depth = 0;
  for (const char letter : text) {
    depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
    const bool is_punctuation = std::string_view(" *(),[]").find(letter) != std::string_view::npos;
    if (depth < 0 || (!is_punctuation && !is_identifier(std::string{'_', letter}))) {
      return false;
    }
  }
  return depth == 0 && !text.empty() && is_identifier(text.substr(0, 1));
}

// Each reader returns false if the argument has the wrong form.
struct Reading {
  const Attribute& attribute;
  Scope scope;
  Context& context;
  Attributes& result;

  [[nodiscard]] bool has_no_argument() const { return !attribute.argument && !attribute.quoted; }
};

bool read_layout(const Reading& reading) {
  const std::optional<Policy> policy = policy_named(text_of(reading.attribute));
  reading.result.policy = policy;
  return policy.has_value();
}

bool read_endian(const Reading& reading) {
  const std::string_view word = text_of(reading.attribute);
  reading.result.endian = word == "big" ? Endian::big : Endian::little;
  return word == "big" || word == "little";
}

bool read_align(const Reading& reading) {
  if (reading.attribute.argument) {
    reading.result.alignment =
        evaluate_alignment(*reading.attribute.argument, reading.scope, reading.context).value_or(1);
  }
  return reading.attribute.argument != nullptr;
}

bool read_at(const Reading& reading) {
  if (reading.attribute.argument) {
    const Range offsets{0, reading.context.target.largest_object()};
    reading.result.pin = evaluate_within(*reading.attribute.argument, offsets, "an offset",
                                         reading.scope, reading.context);
  }
  return reading.attribute.argument != nullptr;
}

bool read_hot(const Reading& reading) {
  reading.result.is_hot = true;
  return reading.has_no_argument();
}

bool read_stored_offset(const Reading& reading) {
  reading.result.stored_offset = reading.attribute.span;
  return reading.has_no_argument();
}

bool read_ctype(const Reading& reading) {
  reading.result.ctype = reading.attribute.quoted.value_or(Name{});
  reading.context.names_ctype[reading.attribute.span.file] = true;
  return spells_c_type(reading.result.ctype.text);
}

bool read_live(const Reading& reading) {
  reading.result.live = reading.attribute.argument ? &reading.attribute : nullptr;
  return reading.result.live != nullptr;
}

bool read_trace(const Reading& reading) {
  if (const Name* word = word_of(reading.attribute)) {
    reading.result.tracer = c_function(*word, reading.attribute.is_inline, reading.context);
  }
  return reading.result.tracer.has_value();
}

bool read_name(const Reading& reading) {
  reading.result.c_name = text_of(reading.attribute);
  return !reading.result.c_name.empty();
}

struct Rule {
  std::string_view name;
  unsigned sites;
  std::string_view subjects;
  std::string_view usage;
  bool (*read)(const Reading&);
};

constexpr auto kOnType = static_cast<unsigned>(Site::type);
constexpr auto kOnMember = static_cast<unsigned>(Site::member);
constexpr auto kOnAll = kOnType | kOnMember | static_cast<unsigned>(Site::declaration);

constexpr auto kRules = std::to_array<Rule>({
    {"align", kOnType | kOnMember, "types and members", "@align(bytes)", read_align},
    {"at", kOnMember, "members", "@at(offset)", read_at},
    {"ctype", kOnType, "named types", "@ctype(\"name of a C type\")", read_ctype},
    {"endian", kOnType | kOnMember, "types and members", "@endian(big) or @endian(little)",
     read_endian},
    {"hot", kOnMember, "members", "@hot", read_hot},
    {"layout", kOnType, "named types", "@layout(compact), @layout(c) or @layout(packed)",
     read_layout},
    {"live", kOnMember, "members", "@live(count)", read_live},
    {"name", kOnAll, "", "@name(identifier)", read_name},
    {"stored_offset", kOnMember, "members", "@stored_offset", read_stored_offset},
    {"trace", kOnMember, "members", "@trace(function)", read_trace},
});

}  // namespace

void read_attributes(std::span<const Attribute> written, Site site, Scope scope, Context& context,
                     Attributes& result) {
  for (const Attribute& attribute : written) {
    const std::string_view name = attribute.name.text;
    const auto* rule = std::ranges::find(kRules, name, &Rule::name);
    const auto earlier = std::ranges::find(result.seen, name, &Name::text);
    if (rule == kRules.end()) {
      ClosestName closest(name);
      for (const Rule& known : kRules) {
        closest.consider(known.name);
      }
      context.report(attribute.name.span, diag::kUnknownAttribute, name)
          .suggest(closest.best().empty() ? "" : fmt::format("@{}", closest.best()));
    } else if ((rule->sites & static_cast<unsigned>(site)) == 0) {
      context.report(attribute.span, diag::kMisplacedAttribute, name, rule->subjects);
    } else if (earlier != result.seen.end()) {
      context.report(attribute.span, diag::kRepeatedAttribute, name)
          .note(earlier->span, diag::kFirstHere);
    } else {
      result.seen.push_back({name, attribute.span});
      if ((attribute.is_inline && name != "trace") ||
          !rule->read({attribute, scope, context, result})) {
        context.report(attribute.span, diag::kAttributeUsage, rule->usage);
      }
    }
  }
}

std::string_view c_name_in(std::span<const Attribute> written, std::string_view otherwise) {
  for (const Attribute& attribute : written) {
    if (attribute.name.text == "name" && word_of(attribute) != nullptr) {
      return text_of(attribute);
    }
  }
  return otherwise;
}

}  // namespace sde::check
