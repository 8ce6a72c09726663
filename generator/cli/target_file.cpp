#include "cli/target_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "diagnostics/catalog.hpp"
#include "diagnostics/read_text.hpp"
#include "diagnostics/spelling.hpp"
#include "source/printable.hpp"

namespace sde::cli {
namespace {

// Parsing and freeing this never recurse, but copying and printing do: so only a value without
// parts is copied or printed.
using Json = nlohmann::json;

constexpr std::uint64_t kFileBytes = std::uint64_t{1} << 20;
constexpr std::size_t kNameBytes = 64;
constexpr Bytes kGreatestAlignment = 64;

// The headers write the name between quotes as it is.
bool fits_c_string(const std::string& name) {
  return !name.empty() && name.size() <= kNameBytes && printable(name) == name &&
         name.find_first_of("\"\\\t") == std::string::npos && name.find("??") == std::string::npos;
}

std::string describe(const Json& value) {
  if (value.is_structured()) {
    return fmt::format("an {}", value.type_name());
  }
  const std::string text = value.dump();
  return text.size() > kNameBytes ? "a longer string" : text;
}

std::string one_of(const std::vector<Json>& choices) {
  std::string text;
  for (const Json& choice : choices) {
    text += text.empty() ? "" : &choice == &choices.back() ? " or " : ", ";
    text += choice.dump();
  }
  return text;
}

// The library's message, less its own name, its own count of lines, and the text that it read.
std::string reason_of(const Json::exception& error) {
  std::string reason = error.what();
  const std::size_t dash = reason.find(" - ");
  const bool is_syntax = dynamic_cast<const Json::parse_error*>(&error) != nullptr;
  return is_syntax && dash != std::string::npos
             ? reason.substr(dash + 3, reason.find("; last read") - (dash + 3))
             : "this number is out of range";
}

class Reader {
 public:
  Reader(FileId file, std::string_view text, Diagnostics& diagnostics)
      : file_(file), text_(text), diagnostics_(diagnostics) {}

  std::optional<Target> read() {
    const std::size_t errors_before = diagnostics_.errors_reported();
    if (!parse()) {
      return std::nullopt;
    }
    Target target;
    read_name(target.name);
    read_power_of_two("alignment_16", 1, 2, target.alignment_16);
    read_power_of_two("alignment_32", 1, 4, target.alignment_32);
    read_power_of_two("alignment_64", 1, 8, target.alignment_64);
    read_power_of_two("pointer_size", 2, 8, target.pointer.size);
    read_power_of_two("pointer_alignment", 1, 8, target.pointer.alignment);
    read_power_of_two("greatest_alignment", 1, kGreatestAlignment, target.greatest_alignment);
    read_choice("endian", {{"little", Endian::little}, {"big", Endian::big}}, target.endian);
    read_bit_field_rules(target.bit_fields);
    read_choice("has_f64", {{true, true}, {false, false}}, target.has_f64);
    reject_unknown_and_missing_keys();

    require_at_most("alignment_16", "alignment_32");
    require_at_most("alignment_32", "alignment_64");
    require_at_most("alignment_64", "greatest_alignment");
    require_at_most("pointer_alignment", "pointer_size");
    require_at_most("pointer_alignment", "greatest_alignment");
    return diagnostics_.errors_reported() == errors_before ? std::optional(target) : std::nullopt;
  }

 private:
  struct Key {
    Span span;
    bool is_known = false;
    bool is_sound = false;
  };

  [[nodiscard]] Span span(std::size_t begin, std::size_t end) const {
    return {file_, static_cast<std::uint32_t>(std::min(begin, text_.size())),
            static_cast<std::uint32_t>(std::min(end, text_.size()))};
  }

  bool parse() {
    // The library would take it for the end of the file.
    if (const std::size_t zero = text_.find('\0'); zero != std::string_view::npos) {
      diagnostics_.report(span(zero, zero + 1), diag::kBadJson, "a zero byte is not UTF-8 text");
      return false;
    }
    // The library keeps no places, but a stream shows how far it has read.
    std::istringstream stream{std::string(text_)};
    const auto position = [&] {
      return static_cast<std::size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    };
    const auto on_event = [&](int depth, Json::parse_event_t event, const Json& parsed) {
      if (depth == 1 && event == Json::parse_event_t::key) {
        add_key(parsed.get<std::string>(), span(text_.rfind('"', position() - 2), position()));
      } else if (depth == 0 && event == Json::parse_event_t::object_start) {
        brace_ = span(position() - 1, position());
      }
      return true;
    };
    try {
      root_ = Json::parse(stream, on_event, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
      const auto* syntax = dynamic_cast<const Json::parse_error*>(&error);
      const std::size_t end = std::max<std::size_t>(syntax ? syntax->byte : position() - 1, 1);
      diagnostics_.report(span(end - 1, end), diag::kBadJson, reason_of(error));
      return false;
    }
    if (!root_.is_object()) {
      diagnostics_.report(span(0, 1), diag::kExpected, "a JSON object", describe(root_));
    }
    return root_.is_object();
  }

  void add_key(const std::string& name, Span place) {
    const auto [key, is_new] = keys_.try_emplace(name, Key{place});
    if (!is_new) {
      diagnostics_.report(place, diag::kTargetKeyTwice, name)
          .note(key->second.span, diag::kFirstHere);
      key->second.span = place;
    }
  }

  template <typename Test>
  const Json* find_sound(const std::string& name, std::string_view expected, const Test& is_sound) {
    const auto found = keys_.find(name);
    if (found == keys_.end()) {
      missing_.push_back(name);
      return nullptr;
    }
    Key& key = found->second;
    const Json& value = root_.at(name);
    key.is_known = true;
    key.is_sound = is_sound(value);
    if (!key.is_sound) {
      diagnostics_.report(key.span, diag::kBadTargetValue, name, expected, describe(value));
    }
    return key.is_sound ? &value : nullptr;
  }

  void read_name(std::string& name) {
    const std::string expected = fmt::format(
        "a string of 1 to {} bytes without quotes, backslashes, control characters or \"?\?\"",
        kNameBytes);
    const Json* value = find_sound("name", expected, [](const Json& written) {
      return written.is_string() && fits_c_string(written.get<std::string>());
    });
    name = value != nullptr ? value->get<std::string>() : "";
  }

  template <typename Value>
  void read_choice(const std::string& name, const std::vector<std::pair<Json, Value>>& choices,
                   Value& result) {
    std::vector<Json> spellings;
    spellings.reserve(choices.size());
    for (const auto& choice : choices) {
      spellings.push_back(choice.first);
    }
    const auto index_of = [&](const Json& written) {
      return static_cast<std::size_t>(std::ranges::find(spellings, written) - spellings.begin());
    };
    const auto is_choice = [&](const Json& written) { return index_of(written) < choices.size(); };
    if (const Json* value = find_sound(name, one_of(spellings), is_choice)) {
      result = choices[index_of(*value)].second;
    }
  }

  void read_power_of_two(const std::string& name, Bytes least, Bytes most, Bytes& result) {
    std::vector<std::pair<Json, Bytes>> choices;
    for (Bytes bytes = least; bytes <= most; bytes *= 2) {
      choices.emplace_back(bytes, bytes);
    }
    read_choice(name, choices, result);
  }

  void read_bit_field_rules(BitFieldRules& result) {
    std::vector<std::pair<Json, BitFieldRules>> choices;
    choices.reserve(kBitFieldRuleNames.size());
    for (const std::string_view name : kBitFieldRuleNames) {
      choices.emplace_back(name, static_cast<BitFieldRules>(choices.size()));
    }
    read_choice("bit_fields", choices, result);
  }

  // A misspelt key is one mistake, so the key that it stands for is not reported as missing.
  void reject_unknown_and_missing_keys() {
    for (const auto& [name, key] : keys_) {
      if (!key.is_known) {
        const std::string meant(closest_name(name, missing_));
        diagnostics_.report(key.span, diag::kUnknownTargetKey, name.substr(0, kNameBytes))
            .suggest(meant);
        std::erase(missing_, meant);
      }
    }
    if (!missing_.empty()) {
      diagnostics_.report(brace_, diag::kTargetLacksKeys,
                          fmt::format("{}", fmt::join(missing_, "', '")));
    }
  }

  void require_at_most(const std::string& lesser, const std::string& greater) {
    const auto is_sound = [&](const std::string& name) {
      return keys_.contains(name) && keys_.at(name).is_sound;
    };
    if (is_sound(lesser) && is_sound(greater) && root_.at(lesser) > root_.at(greater)) {
      diagnostics_.report(keys_.at(lesser).span, diag::kBadTargetValue, lesser,
                          fmt::format("at most '{}' ({})", greater, describe(root_.at(greater))),
                          describe(root_.at(lesser)));
    }
  }

  FileId file_;
  std::string_view text_;
  Diagnostics& diagnostics_;
  Json root_;
  Span brace_;
  std::map<std::string, Key> keys_;
  std::vector<std::string> missing_;
};

}  // namespace

std::optional<Target> read_target_file(const std::string& path, Sources& sources,
                                       Diagnostics& diagnostics) {
  std::optional<std::string> text = read_text(path, kFileBytes, {}, diagnostics);
  if (!text) {
    return std::nullopt;
  }
  const FileId file = sources.add(path, std::move(*text));
  std::optional<Target> target = Reader(file, sources.text(file), diagnostics).read();
  if (target) {
    sources = {};
  }
  return target;
}

}  // namespace sde::cli
