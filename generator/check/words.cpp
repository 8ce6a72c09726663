#include "check/words.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "check/attributes.hpp"
#include "check/evaluate.hpp"
#include "check/leaves.hpp"
#include "diagnostics/catalog.hpp"

namespace sde::check {
namespace {

// An arm whose payload leaves the low byte free is told by that byte alone.
constexpr Bits kTagByte = 8;
constexpr Bits kBoxedPayload = 48;
constexpr std::size_t kBoxedArms = 7;

Bits bits_to_count(std::size_t count) {
  return count < 2 ? 0 : std::bit_width(count - 1);
}

struct Request {
  WordArm arm;
  // An isize or usize without a width takes whatever the tag leaves.
  bool is_flexible = false;
};

std::optional<Request> read_arm(const syntax::Member& member, Scope scope, Context& context) {
  if (!member.type || member.name.empty() || member.is_default || !member.labels.empty() ||
      !member.type->dimensions.empty() || has_members(*member.type)) {
    context.report(member.span, diag::kBadWordArm);
    return std::nullopt;
  }
  Attributes attributes;
  read_attributes(member.attributes, Site::declaration, scope, context, attributes);
  Request request{{.name = member.name,
                   .c_name = c_name_in(member.attributes, member.name.text),
                   .doc = member.doc}};
  const bool has_payload = !is_void(*member.type);
  const std::optional<Node> leaf = has_payload ? leaf_of(*member.type, scope, context) : Node{};
  if (!leaf) {
    return std::nullopt;
  }
  const bool is_number = leaf->kind == Node::Kind::scalar && leaf->scalar <= Scalar::f64;
  WordArm& arm = request.arm;
  arm.is_reference = leaf->kind == Node::Kind::reference;
  if (has_payload && !is_number && !arm.is_reference) {
    context.report(member.span, diag::kBadWordArm);
    return std::nullopt;
  }
  arm.type = leaf->type;
  arm.scalar = leaf->scalar;
  if (has_payload) {
    arm.width = arm.scalar == Scalar::boolean ? 1 : context.target.footprint(arm.scalar).size * 8;
  }
  if (member.width && (!is_number || !is_integer(arm.scalar))) {
    context.report(member.name.span, diag::kBitFieldNotInteger);
  } else if (member.width) {
    arm.width =
        evaluate_within(*member.width, {1, arm.width}, "this width", scope, context).value_or(1);
  }
  request.is_flexible =
      is_number && !member.width && (arm.scalar == Scalar::isize || arm.scalar == Scalar::usize);
  return request;
}

// Wide arms each get a code in the lowest bits, and narrow arms share one. Where the codes do not
// use up those bits, the first wide immediates get a code one bit shorter. The first reference has
// code 0, so that zeroed memory holds a null reference.
class LowBitTags {
 public:
  LowBitTags(std::vector<Request> requests, Bits word, Bits spare)
      : requests_(std::move(requests)), word_(word), spare_(spare) {}

  std::optional<std::vector<WordArm>> assign() {
    std::vector<Request*> references;
    std::vector<Request*> wide;
    std::vector<Request*> narrow;
    for (Request& request : requests_) {
      const bool is_narrow = !request.is_flexible && request.arm.width + kTagByte <= word_;
      (request.arm.is_reference ? references : is_narrow ? narrow : wide).push_back(&request);
    }
    const std::size_t codes = references.size() + wide.size() + (narrow.empty() ? 0 : 1);
    length_ = bits_to_count(codes);
    if (length_ + bits_to_count(narrow.size()) > kTagByte) {
      return std::nullopt;
    }
    const std::size_t short_codes = std::min((std::size_t{1} << length_) - codes, wide.size());
    for (std::size_t index = 0; index < short_codes; ++index) {
      // From the top, so that a lone integer is told by an odd word.
      set_code(*wide[index], low_mask(length_ - 1) - index, length_ - 1);
    }
    first_taken_ = (std::uint64_t{1} << length_) / 2 - short_codes;
    references.insert(references.end(), wide.begin() + static_cast<std::ptrdiff_t>(short_codes),
                      wide.end());
    for (Request* request : references) {
      set_code(*request, next_code(), length_);
    }
    const std::uint64_t shared = narrow.empty() ? 0 : next_code();
    for (std::size_t index = 0; index < narrow.size(); ++index) {
      set_code(*narrow[index], shared | index << length_, kTagByte);
    }
    return finish();
  }

 private:
  // Skips the codes that a short one stands for.
  std::uint64_t next_code() {
    while (length_ > 0 && (code_ & low_mask(length_ - 1)) >= first_taken_) {
      ++code_;
    }
    return code_++;
  }

  void set_code(Request& request, std::uint64_t code, Bits length) const {
    WordArm& arm = request.arm;
    arm.tag = code;
    arm.mask = low_mask(length);
    arm.shift = arm.is_reference ? length - std::min(length, spare_) : length;
    arm.width = request.is_flexible ? std::min(arm.width, word_ - length) : arm.width;
  }

  [[nodiscard]] std::optional<std::vector<WordArm>> finish() const {
    std::vector<WordArm> arms;
    for (const Request& request : requests_) {
      if (request.arm.width + request.arm.shift > word_) {
        return std::nullopt;
      }
      arms.push_back(request.arm);
    }
    return arms;
  }

  std::vector<Request> requests_;
  Bits word_;
  // Low bits that are zero in every stored reference.
  Bits spare_;
  Bits length_ = 0;
  std::uint64_t code_ = 0;
  std::uint64_t first_taken_ = 0;
};

std::optional<Word> tag_low_bits(const std::vector<Request>& requests, const Context& context) {
  const References& references = context.model.references;
  const Bits spare = references.storage == Scalar::pointer
                         ? kTagByte
                         : static_cast<Bits>(std::countr_zero(references.alignment));
  // As wide as a reference, and wider only if an arm would otherwise lose bits.
  for (Bytes size = context.target.footprint(references.storage).size; size <= 8; size *= 2) {
    if (auto arms = LowBitTags(requests, size * 8, spare).assign()) {
      return Word{.size = size, .arms = std::move(*arms)};
    }
  }
  return std::nullopt;
}

// Every arm but the f64 is a NaN that arithmetic never gives, with its number in the top 16 bits.
std::optional<Word> box_in_nans(const std::vector<Request>& requests) {
  Word word{.size = 8, .is_nan_boxed = true};
  std::uint64_t boxed = 0;
  for (const Request& request : requests) {
    WordArm& arm = word.arms.emplace_back(request.arm);
    if (arm.scalar == Scalar::f64) {
      continue;
    }
    if (request.is_flexible || arm.scalar == Scalar::pointer) {
      arm.width = std::min(arm.width, kBoxedPayload);
    }
    arm.mask = ~low_mask(kBoxedPayload);
    arm.tag = kFirstBoxedValue + (boxed++ << kBoxedPayload);
    if (arm.width > kBoxedPayload) {
      return std::nullopt;
    }
  }
  const bool has_one_float = boxed + 1 == requests.size();
  return has_one_float && boxed <= kBoxedArms ? std::optional(word) : std::nullopt;
}

}  // namespace

bool is_known_packing(const Name& packing, Context& context) {
  const bool is_known = packing.text == "word" || packing.text == "nanbox";
  if (!is_known) {
    context.report(packing.span, diag::kUnknownPacking, packing.text);
  }
  return is_known;
}

std::optional<Word> design_word(const syntax::Type& written, Scope scope, Context& context) {
  if (!is_known_packing(written.name, context)) {
    return std::nullopt;
  }
  if (written.parts->members.empty()) {
    context.report(written.name.span, diag::kUnionWithoutArms);
  }
  std::vector<Request> requests;
  std::map<std::string_view, Span> names;
  for (const syntax::Member& member : written.parts->members) {
    if (const auto [first, is_new] = names.emplace(member.name.text, member.name.span);
        !is_new && !member.name.empty()) {
      context.report(member.name.span, diag::kDeclaredTwice, member.name.text)
          .note(first->second, diag::kFirstHere);
    }
    if (std::optional<Request> request = read_arm(member, scope, context)) {
      requests.push_back(std::move(*request));
    }
  }
  if (context.failed) {
    return std::nullopt;
  }
  const bool is_boxed = written.name.text == "nanbox";
  std::optional<Word> word = is_boxed ? box_in_nans(requests) : tag_low_bits(requests, context);
  if (!word) {
    context.report(written.name.span, is_boxed ? diag::kNanboxDoesNotFit : diag::kWordDoesNotFit);
  }
  return word;
}

void reject_underaligned_targets(const Type& type, Context& context) {
  if (!type.word || type.word->is_nan_boxed ||
      context.model.references.storage != Scalar::pointer) {
    return;
  }
  for (const WordArm& arm : type.word->arms) {
    if (!arm.is_reference || arm.type.id == kNone || !context.sound_types[arm.type.id]) {
      continue;
    }
    const Name& target = context.model.types[arm.type.id].name;
    if (context.layouts[arm.type.id].alignment <= arm.mask) {
      context
          .report(arm.name.span, diag::kTargetUnderaligned, target.text, arm.mask + 1, arm.mask + 1)
          .note(target.span, diag::kDeclaredHere, target.text);
    }
  }
}

}  // namespace sde::check
