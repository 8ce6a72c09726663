#include "diff/read_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "diff/messages.hpp"
#include "diff/parse.hpp"

namespace sde::diff {
namespace {

constexpr std::uint64_t kFormat = 1;

// Their order has no meaning.
std::string joined_labels(std::vector<std::string> labels) {
  std::ranges::sort(labels, [](const std::string& left, const std::string& right) {
    return left.size() != right.size() ? left.size() < right.size() : left < right;
  });
  return fmt::format("{}", fmt::join(labels, ", "));
}

void add_labels(std::vector<std::string>& labels, const Value& arm) {
  for (const Value& label : arm["labels"].items()) {
    labels.push_back(label.integer());
  }
  if (arm.flag("default")) {
    labels.emplace_back("default");
  }
}

std::string labels_of(const Value& arm) {
  std::vector<std::string> labels;
  add_labels(labels, arm);
  return joined_labels(std::move(labels));
}

std::string spacing_of(const Value& region) {
  return region.flag("tight") ? "that of its one member"
                              : fmt::format("a multiple of {}", region["align"].count());
}

// Within one byte, the same bits hold the same value from whichever end they are counted.
std::string first_bit_of(const Value& field) {
  const std::uint64_t width = field["width"].count(64);
  const std::uint64_t bit = field["bit"].count(7);
  if (field["bit_order"].text() != "msb") {
    return fmt::format(":{}", bit);
  }
  return bit + width <= 8 ? fmt::format(":{}", 8 - bit - width)
                          : fmt::format(":{} from the top", bit);
}

// What a report says once for all its types.
struct Setting {
  bool is_detailed = false;
  std::string endian;
  std::string encoding;
};

class TypeReader {
 public:
  TypeReader(const Value& type, const Setting& setting)
      : type_(type), setting_(setting), is_detailed_(setting.is_detailed) {}

  Definition read() && {
    result_.name = type_["name"].text();
    Facts& facts = result_.facts;
    const std::uint64_t size = type_["size"].count();
    // Under `c` a dynamic type's size is rounded up, which moves nothing.
    if (type_.flag("dynamic")) {
      facts.add(Aspect::type, "dynamic");
    } else {
      facts.add(Aspect::type, type_.flag("abstract") ? "abstract" : "static");
      facts.bits = size * 8;
    }
    facts.add(Aspect::alignment, std::to_string(type_["align"].count()));
    facts.add(Aspect::base, type_.text("base"));
    facts.add(Aspect::value, type_.has("case") ? type_["case"].integer() : "");
    if (is_detailed_) {
      facts.add(Aspect::tag, type_.text("tag"));
      facts.add(Aspect::scalar, type_.text("ctype"));
      unions_ = type_.items("unions");
      first_members_.resize(unions_.size());
    }
    read_tail(type_);
    read_members(type_["members"], 0);
    for (const Value& arm : type_.items("word")) {
      read_word_arm(arm);
    }
    read_unions();
    result_.parts.shrink_to_fit();
    return std::move(result_);
  }

 private:
  Facts& add_part(std::string name, const Value& source) {
    source.require(indices_.emplace(name, result_.parts.size()).second, "repeats a name");
    return result_.parts.emplace_back(Part{std::move(name)}).facts;
  }

  void read_members(const Value& members, std::uint32_t depth) {
    members.require(depth <= limits::kNesting, "is nested too deeply");
    for (const Value& member : members.items()) {
      read_member(member);
      if (member.has("members")) {
        read_members(member["members"], depth + 1);
      }
    }
  }

  void read_member(const Value& member) {
    Facts& facts = add_part(name_of(member), member);
    const std::string& type = member["type"].text();
    const std::size_t bracket = std::min(type.find('['), type.size());
    facts.add(Aspect::type, type.substr(0, bracket));
    facts.add(Aspect::lengths, type.substr(bracket));
    member.require(member.has("size"), "has no \"size\"");
    read_position(member, facts);
    facts.add(Aspect::condition, condition_of(member));
    if (member.has("stride") && !member["stride"].is_null()) {
      facts.add(Aspect::stride, std::to_string(member["stride"].count()));
    }
    if (!is_detailed_) {
      facts.add(Aspect::byte_order, member.text("endian"));
      return;
    }
    read_storage(member, facts);
    const std::string scalar = member.text("scalar");
    const bool is_one_byte =
        scalar == "u8" || scalar == "i8" || scalar == "bool" || scalar == "char";
    if (!scalar.empty() && !is_one_byte && !member.has("width")) {
      facts.add(Aspect::byte_order,
                member.has("endian") ? member["endian"].text() : setting_.endian);
    }
    facts.add(Aspect::live, member.text("live"));
    if (member.has("element")) {
      facts.add(Aspect::stride, spacing_of(member["element"]));
      read_tail(member["element"]);
    }
  }

  static std::string name_of(const Value& member) {
    const std::string& path = member["path"].text();
    return path.empty() ? "(value)" : path;
  }

  void read_storage(const Value& holder, Facts& facts) const {
    if (holder.flag("reference")) {
      facts.add(Aspect::encoding, setting_.encoding);
    } else if (const std::string scalar = holder.text("scalar"); scalar != facts[Aspect::type]) {
      facts.add(Aspect::scalar, scalar);
    }
  }

  void read_position(const Value& member, Facts& facts) const {
    const bool is_in_arm = is_detailed_ && member.has("arm_offset");
    const Value offset = member[is_in_arm ? "arm_offset" : "offset"];
    if (offset.is_null()) {
      // Its place in the tail completes this.
      const std::uint64_t alignment = member["align"].count();
      facts.add(Aspect::position, alignment > 1 ? fmt::format("a multiple of {} ", alignment) : "");
      facts.add(Aspect::position, "after");
      return;
    }
    facts.add(Aspect::position, std::to_string(offset.count()));
    if (member.has("width")) {
      facts.add(Aspect::position, first_bit_of(member));
      facts.bits = member["width"].count();
    } else if (member.has("size") && !member["size"].is_null()) {
      facts.bits = member["size"].count() * 8;
    }
    facts.add(Aspect::position, is_in_arm ? " in its arm" : "");
  }

  // An untagged union adds nothing to what its members' offsets say.
  std::string condition_of(const Value& member) {
    std::vector<std::string> tests;
    for (const Value& arm : member.items("arms")) {
      if (!arm.has("tag")) {
        continue;
      }
      tests.push_back(fmt::format("{} = {}", arm["tag"].text(), labels_of(arm)));
      if (is_detailed_) {
        std::string& first = first_members_[union_number(arm["union"])];
        first = first.empty() ? name_of(member) : std::min(first, name_of(member));
      }
    }
    return fmt::format("{}", fmt::join(tests, " and "));
  }

  [[nodiscard]] std::size_t union_number(const Value& number) const {
    number.require(number.count() < unions_.size(), "is not the number of a union");
    return number.count();
  }

  void read_tail(const Value& region) {
    if (is_detailed_ && region.has("tail")) {
      tails_.push_back(region["tail"].items());
    }
  }

  void read_word_arm(const Value& arm) {
    Facts& facts = add_part(arm["name"].text(), arm);
    facts.add(Aspect::type, arm["type"].text());
    facts.add(Aspect::position, fmt::format("bit {}", arm["shift"].count()));
    facts.add(Aspect::condition, fmt::format("bits & {:#x} == {:#x}", arm["mask"].count(UINT64_MAX),
                                             arm["tag"].count(UINT64_MAX)));
    facts.bits = arm["width"].count();
    if (is_detailed_) {
      read_storage(arm, facts);
    }
  }

  // A union's number changes with the order of declarations, and it may have no name of its own.
  [[nodiscard]] std::vector<std::string> union_names() const {
    std::vector<std::string> names;
    std::map<std::string, std::size_t> uses;
    for (const Value& choice : unions_) {
      const std::string& path = choice["path"].text();
      names.push_back(
          fmt::format("union({}){}{}", choice.text("tag"), path.empty() ? "" : " ", path));
      ++uses[names.back()];
    }
    std::map<std::string, std::size_t> repeats;
    for (std::size_t index = 0; index < names.size(); ++index) {
      names[index] += uses[names[index]] > 1 ? " with " + first_members_[index] : "";
      if (const std::size_t count = ++repeats[names[index]]; count > 1) {
        names[index] += fmt::format(" #{}", count);
      }
    }
    return names;
  }

  void read_unions() {
    const std::vector<std::string> names = union_names();
    for (std::size_t index = 0; index < unions_.size(); ++index) {
      if (unions_[index].has("tag")) {
        read_union(unions_[index], names[index]);
      }
    }
    for (const std::vector<Value>& tail : tails_) {
      std::string before;
      for (const Value& entry : tail) {
        const std::string name = !entry.is_text()       ? names[union_number(entry)]
                                 : entry.text().empty() ? "(value)"
                                                        : entry.text();
        const auto found = indices_.find(name);
        entry.require(found != indices_.end(), "names no member");
        result_.parts[found->second].facts.add(Aspect::position, before);
        before = " " + name;
      }
    }
  }

  // Its members have their arms' labels, but an empty arm has no member.
  void read_union(const Value& choice, const std::string& name) {
    const bool is_dynamic = choice.flag("dynamic");
    Facts facts;
    facts.add(Aspect::type, is_dynamic ? "dynamic union" : "static union");
    std::vector<std::string> labels;
    for (const Value& arm : choice["arms"].items()) {
      add_labels(labels, arm);
      if (is_dynamic) {
        Facts& room = add_part(fmt::format("arm {} of {}", labels_of(arm), name), arm);
        room.add(Aspect::stride, spacing_of(arm));
        room.bits = arm["size"].count() * 8;
        read_tail(arm);
      }
    }
    facts.add(Aspect::labels, joined_labels(std::move(labels)));
    if (is_dynamic) {
      read_position(choice, facts);
    }
    add_part(name, choice) = std::move(facts);
  }

  const Value& type_;
  const Setting& setting_;
  bool is_detailed_;
  Definition result_;
  std::map<std::string, std::size_t> indices_;
  std::vector<Value> unions_;
  // For each union, the least name of a member in it.
  std::vector<std::string> first_members_;
  std::vector<std::vector<Value>> tails_;
};

Definition read_enum(const Value& enumeration) {
  Definition result{.name = enumeration["name"].text(), .is_enum = true};
  result.facts.add(Aspect::type, "enum : " + enumeration["scalar"].text());
  std::set<std::string> names;
  for (const Value& value : enumeration["values"].items()) {
    Part& part = result.parts.emplace_back(Part{value["name"].text()});
    value.require(names.insert(part.name).second, "repeats a name");
    part.facts.add(Aspect::value, value["value"].integer());
  }
  return result;
}

// The types are read in a second pass, since their setting may come after them.
Layouts read_layouts(const Value& report, std::string_view text, Detail detail) {
  Layouts layouts{report["target"].text(), detail == Detail::all && report.has("enums")};
  std::set<std::string> names;
  const auto add = [&](Definition definition, const Value& source) {
    source.require(names.insert(definition.name).second, "repeats a name");
    layouts.definitions.push_back(std::move(definition));
  };
  Setting setting{layouts.is_detailed};
  if (layouts.is_detailed) {
    setting.endian = report["endian"].text();
    setting.encoding =
        report.has("references") ? report["references"]["encode"].text() : "a pointer";
    for (const Value& enumeration : report["enums"].items()) {
      add(read_enum(enumeration), enumeration);
    }
  }
  report["types"].require_array();
  Parser::parse(text, [&](const Value& type) { add(TypeReader(type, setting).read(), type); });
  return layouts;
}

}  // namespace

std::optional<Layouts> read_report(std::string_view text, const std::string& name, Detail detail,
                                   Diagnostics& diagnostics) {
  try {
    const Json json = Parser::parse(text, [](const Value& /*type*/) {});
    const Value report(json, "");
    if (report["format"].count() == kFormat) {
      return read_layouts(report, text, detail);
    }
    diagnostics.report({}, kUnknownFormat, name, report["format"].count());
  } catch (const Damaged& damage) {
    diagnostics.report({}, kNotAReport, name, damage.what());
  }
  return std::nullopt;
}

}  // namespace sde::diff
