#include "emit/words.hpp"

#include <algorithm>

#include "emit/spelling.hpp"

namespace sde::emit {
namespace {

constexpr std::uint64_t kQuietNan = std::uint64_t{0x7FF8} << 48;

class WordWriter {
 public:
  explicit WordWriter(const Frame& frame)
      : context_(frame.context),
        type_(frame.type),
        word_(*frame.type.word),
        bits_(word_.size * 8) {}

  void write_arm(Text& out, const WordArm& arm) {
    out.blank();
    out.doc(arm.doc);
    const std::string what = fmt::format("{}.{}", context_.model.qualified(type_), arm.name.text);
    out.open("SDE_INLINE bool {}({}_t word)", claim(arm, "_is_"), type_.c_name);
    out.line("return {};", test(arm, "word.bits"));
    out.close();

    const bool has_payload = arm.is_reference || arm.type.kind != ValueType::Kind::nothing;
    const std::string value_type = spell(arm.type, context_.model);
    if (has_payload) {
      out.open("SDE_INLINE {}({}_t word)", declare(value_type, claim(arm, "_get_")), type_.c_name);
      out.line("SDE_CHECK({}, \"{}: this arm is not active\");", test(arm, "word.bits"), what);
      out.line("return {};", payload(arm, value_type));
      out.close();
    }
    const std::string from = claim(arm, "_from_");
    out.open("SDE_INLINE {}_t {}({})", type_.c_name, from,
             has_payload ? declare(value_type, "value") : "void");
    out.line("{}_t word;", type_.c_name);
    write_construction(out, arm, what);
    out.line("return word;");
    out.close();
    if (arm.is_reference && arm.type.id != kNone) {
      out.line("#define {0}(ref) {0}(SDE_TO_MUTABLE({1}_t, ref))", from,
               context_.model.types[arm.type.id].c_name);
    } else if (has_payload && is_number(arm)) {
      const Range range = range_of(arm.scalar, arm.width);
      out.line("#define {} {}", claim(arm, "_MIN_"), literal(range.least));
      out.line("#define {} {}", claim(arm, "_MAX_"), literal(range.most));
    }
  }

  // All references of a word have one mask and one shift.
  void write_slot(Text& out) {
    std::vector<std::string> tests;
    for (const WordArm& arm : word_.arms) {
      if (arm.is_reference) {
        tests.push_back(test(arm, "word->bits"));
      }
    }
    const WordArm& first = *std::ranges::find_if(word_.arms, &WordArm::is_reference);
    out.open("SDE_ALWAYS_INLINE bool sde_refers_{}(const void *address)", type_.c_name);
    out.line("const {0}_t *word = (const {0}_t *)address;", type_.c_name);
    out.line("return {};", join(tests, " || "));
    out.close();
    out.open("SDE_ALWAYS_INLINE sde_slot sde_word_slot_{}(void *address)", type_.c_name);
    out.line("return sde_word_slot(address, {}, {}, {:#x}U);", word_.size, first.shift, first.mask);
    out.close();
    if (context_.has_barrier()) {
      out.open(
          "SDE_ALWAYS_INLINE void sde_announce_{0}(void *owner, void *at, {0}_t value, bool "
          "is_live)",
          type_.c_name);
      out.line(
          "sde_before_word(owner, sde_word_slot_{0}(at), is_live && sde_refers_{0}(at), &value,",
          type_.c_name);
      out.line("                sde_refers_{}(&value));", type_.c_name);
      out.close();
    }
  }

 private:
  std::string claim(const WordArm& arm, std::string_view verb) {
    return std::string(context_.names.claim(arm.name.span, type_.c_name, verb, arm.c_name));
  }

  static bool is_number(const WordArm& arm) {
    return !arm.is_reference && arm.scalar <= Scalar::isize;
  }

  [[nodiscard]] bool is_unboxed(const WordArm& arm) const {
    return word_.is_nan_boxed && arm.scalar == Scalar::f64;
  }

  [[nodiscard]] std::string test(const WordArm& arm, std::string_view bits) const {
    if (is_unboxed(arm)) {
      return fmt::format("{} < {:#x}U", bits, kFirstBoxedValue);
    }
    return arm.mask == 0 ? fmt::format("((void){}, true)", bits)
                         : fmt::format("({} & {:#x}U) == {:#x}U", bits, arm.mask, arm.tag);
  }

  [[nodiscard]] std::string payload(const WordArm& arm, const std::string& value_type) const {
    if (arm.is_reference) {
      // Subtracting a known tag folds into the offset of the next access.
      return fmt::format("({})sde_decode((sde_stored)((word.bits - {:#x}U) >> {}))", value_type,
                         arm.tag, arm.shift);
    }
    const std::string field =
        fmt::format("sde_{}field{}(word.bits, {}, {})", is_signed(arm.scalar) ? "signed_" : "",
                    bits_, arm.shift, arm.width);
    return is_float(arm.scalar)
               ? fmt::format("sde_f{0}_from_bits((uint{0}_t){1})", arm.width, field)
               : fmt::format("({}){}", value_type, field);
  }

  void write_construction(Text& out, const WordArm& arm, const std::string& what) const {
    if (is_unboxed(arm)) {
      out.line("word.bits = sde_bits_from_f64(value);");
      out.line("word.bits = {} ? word.bits : {:#x}U;", test(arm, "word.bits"), kQuietNan);
      return;
    }
    if (arm.is_reference) {
      out.line("word.bits = sde_shifted{0}((uint{0}_t)sde_encode(value), {1});", bits_, arm.shift);
      if (arm.mask != 0) {
        out.line(
            "SDE_CHECK((word.bits & {:#x}U) == 0, \"{}: the reference uses bits of the tag\");",
            arm.mask, what);
      }
      out.line("word.bits = (uint{}_t)(word.bits | {:#x}U);", bits_, arm.tag);
      return;
    }
    if (arm.type.kind == ValueType::Kind::nothing) {
      out.line("word.bits = {:#x}U;", arm.tag);
      return;
    }
    std::string value =
        is_float(arm.scalar) ? fmt::format("sde_bits_from_f{}(value)", arm.width) : "value";
    if (is_number(arm) && arm.width < context_.target.footprint(arm.scalar).size * 8) {
      value = checked_to_fit(value, arm.scalar, arm.width, what);
    }
    out.line("word.bits = sde_with_field{0}({1:#x}U, {2}, {3}, (uint{0}_t){4});", bits_, arm.tag,
             arm.shift, arm.width, value);
  }

  Context& context_;
  const Type& type_;
  const Word& word_;
  Bits bits_;
};

}  // namespace

void define_word(const Headers& headers, const Frame& frame) {
  WordWriter writer(frame);
  if (frame.type.root().holds_references) {
    writer.write_slot(headers.internal);
  }
  for (const WordArm& arm : frame.type.word->arms) {
    writer.write_arm(headers.visible(frame.type.nodes[1].is_private), arm);
  }
}

}  // namespace sde::emit
