#include "import/translate.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "import/distinct_names.hpp"
#include "import/fit.hpp"
#include "import/messages.hpp"
#include "import/pointers.hpp"
#include "layout/tail.hpp"

namespace sde::dwarf {
namespace {

using Kind = CType::Kind;

// What those who hold a type need to know of it.
struct Summary {
  // In SDE under `c`, and in C.
  Bytes alignment = 1;
  Bytes usual_alignment = 1;
  bool is_dynamic = false;
  // The scalar or the enum that it is another name for, if any.
  CTypeId number = kVoid;
  // SDE takes that name wherever it takes the number, as for a bit-field.
  bool is_plain = false;
  // Of an enum.
  Range values;
};

// Where a member lies.
struct Site {
  std::string path;
  // Nothing follows it in the whole type, and it lies in no array or union.
  bool is_last = true;
  bool is_packed = false;
};

class Translator {
 public:
  Translator(const TypeTable& table, const Plan& plan, Diagnostics& diagnostics)
      : table_(table),
        plan_(plan),
        target_(table.target()),
        diagnostics_(diagnostics),
        summaries_(table.size()) {}

  std::vector<Declaration> run() {
    for (CTypeId id = 0; id < table_.size(); ++id) {
      summarise(id);
      if (plan_[id].kind == Role::Kind::absent) {
        continue;
      }
      if (table_[id].kind == Kind::enumeration) {
        declare_enumeration(id);
      } else if (plan_[id].kind == Role::Kind::declared) {
        declare_type(id);
      }
    }
    return std::move(declarations_);
  }

 private:
  // For a type that is declared, fitting it will tell more.
  void summarise(CTypeId id) {
    const CType& type = table_[id];
    Summary& summary = summaries_[id];
    if (type.kind == Kind::scalar || type.kind == Kind::enumeration) {
      const Bytes alignment = target_.footprint(type.scalar).alignment;
      summary = {alignment, alignment, false, id, !type.endian};
    } else if (type.kind == Kind::alias && type.aliased().holds_core() &&
               type.aliased().dimensions.empty()) {
      summary = summaries_[type.aliased().core];
    }
    for (const CMember& member : type.members) {
      summary.usual_alignment = std::max(summary.usual_alignment, usual_alignment_of(member));
    }
    if (type.stated_alignment != 0) {
      summary.usual_alignment = type.stated_alignment;
    }
    for (const Enumerator& enumerator : type.enumerators) {
      summary.values.least = std::min(summary.values.least, enumerator.value);
      summary.values.most = std::max(summary.values.most, enumerator.value);
    }
  }

  [[nodiscard]] Bytes usual_alignment_of(const Use& use) const {
    const Bytes plain =
        use.holds_core() ? summaries_[use.core].usual_alignment : target_.pointer.alignment;
    const Bytes size = use.holds_core() ? table_[use.core].size.value_or(0) : 0;
    const bool is_lock_free = use.is_atomic && std::has_single_bit(size) && size <= 16;
    return is_lock_free ? std::max(plain, std::min(size, target_.greatest_alignment)) : plain;
  }

  [[nodiscard]] Bytes usual_alignment_of(const CMember& member) const {
    const bool counts = !member.width || target_.bit_fields != BitFieldRules::contiguous;
    return std::max(member.stated_alignment, counts ? usual_alignment_of(member.use) : 1);
  }

  Declaration& add_declaration(CTypeId id, Declaration::Kind kind) {
    const bool keeps_name = table_[id].name == plan_[id].name;
    return declarations_.emplace_back(Declaration{
        .kind = kind,
        .name = {plan_[id].name},
        .original_name = keeps_name ? "" : c_spelling(table_[id]),
    });
  }

  void declare_enumeration(CTypeId id) {
    const bool is_named = plan_[id].kind == Role::Kind::declared;
    Declaration& declaration = add_declaration(
        id, is_named ? Declaration::Kind::enumeration : Declaration::Kind::constants);
    declaration.underlying = table_[id].scalar;
    for (const Enumerator& enumerator : table_[id].enumerators) {
      declaration.constants.push_back({{as_identifier(enumerator.name)}, enumerator.value});
    }
  }

  void declare_type(CTypeId id) {
    const std::string& name = plan_[id].name;
    Field body = body_of(id, {name});
    const bool is_packed = !fit_as_c(body, target_);
    if (is_packed) {
      body = body_of(id, {.path = name, .is_packed = true});
      fit_as_packed(body, target_);
    }
    const bool is_alias = body.members.size() == 1 && body.members.front().name.declared.empty() &&
                          (table_[id].kind == Kind::alias || body.members.front().is_leaf());
    Summary& summary = summaries_[id];
    summary.alignment = body.alignment;
    summary.is_dynamic = body.is_dynamic;
    summary.is_plain = summary.is_plain && !is_packed && body.raised_alignment == 0 &&
                       body.members.front().raised_alignment == 0;
    const Bytes stated = table_[id].stated_alignment;
    if (body.members.empty()) {
      diagnostics_.report({}, kEmptyTypeGrows, name);
    } else if (stated > granule_of(body.element_size)) {
      diagnostics_.report({}, kAlignmentLeftToMembers, name, body.element_size, stated);
    } else if (table_[id].is_record()) {
      summary.usual_alignment = body.alignment;
    }
    Declaration& declaration =
        add_declaration(id, is_alias ? Declaration::Kind::alias : Declaration::Kind::record);
    declaration.body = std::move(body);
    declaration.is_packed = is_packed;
  }

  // What is no struct or union is fitted as the one member of a struct.
  Field body_of(CTypeId id, const Site& site) {
    const CType& type = table_[id];
    Field whole;
    if (plan_[id].built_in) {
      whole = field_of({.core = id}, site);
    } else {
      whole = type.kind == Kind::alias ? field_of(type.aliased(), site) : written_out(id, site);
    }
    if (type.is_record() && !whole.is_leaf()) {
      return whole;
    }
    Field body{.form = Field::Form::structure,
               .element_size = *type.size,
               .stated_record_alignment = type.stated_alignment,
               .is_dynamic = whole.is_dynamic};
    if (*type.size != 0 || whole.is_dynamic) {
      body.members.push_back(std::move(whole));
    }
    return body;
  }

  Field field_of(const Use& use, Site site) {
    const bool is_flexible = site.is_last && !use.dimensions.empty() && use.dimensions.front() == 0;
    site.is_last = site.is_last && use.dimensions.empty();
    Field field = use.holds_core() ? element_of(use.core, site)
                                   : Field{.type = spell_pointer(use, table_, plan_),
                                           .element_size = target_.pointer.size,
                                           .alignment = target_.pointer.alignment};
    field.usual_alignment = usual_alignment_of(use);
    field.dimensions = use.dimensions;
    if (is_flexible && field.element_size != 0 && std::ranges::count(use.dimensions, 0U) == 1) {
      field.is_dynamic = true;
    }
    return field;
  }

  Field element_of(CTypeId id, const Site& site) {
    while (plan_[id].kind == Role::Kind::transparent && !plan_[id].built_in &&
           table_[id].aliased().dimensions.empty() && table_[id].aliased().holds_core()) {
      id = table_[id].aliased().core;
    }
    const Role& role = plan_[id];
    const Summary& summary = summaries_[id];
    if (!role.built_in && role.kind != Role::Kind::declared) {
      return written_out(id, site);
    }
    const bool must_stay_aligned = site.is_packed && summary.alignment > 1;
    if (summary.is_dynamic && (!site.is_last || must_stay_aligned)) {
      return opaque_for(id, site, "a struct with a flexible array in this place");
    }
    return {.type = role.built_in ? std::string(info(*role.built_in).name) : role.name,
            .element_size = *table_[id].size,
            .alignment = summary.alignment,
            .is_dynamic = summary.is_dynamic};
  }

  Field written_out(CTypeId id, const Site& site) {
    const CType& type = table_[id];
    if (type.kind == Kind::scalar || type.kind == Kind::enumeration) {
      return {.type = std::string(info(type.scalar).name),
              .endian = type.endian,
              .element_size = *type.size,
              .alignment = summaries_[id].alignment};
    }
    if (!type.is_record() || !type.obstacle.empty()) {
      return opaque_for(id, site, type.obstacle.empty() ? "this type" : type.obstacle);
    }
    if (!std::ranges::all_of(type.members,
                             [&](const CMember& one) { return is_expressible(one); })) {
      return opaque_for(id, site, "a bit-field of this type");
    }
    Field record = record_of(id, site);
    if (record.members.empty() && record.element_size != 0) {
      return opaque_for(id, site, "a struct that is all padding");
    }
    return record;
  }

  Field opaque_for(CTypeId id, const Site& site, std::string_view obstacle) {
    const Bytes size = table_[id].size.value_or(0);
    const Bytes alignment = std::min(summaries_[id].usual_alignment, granule_of(size));
    if (size != 0) {
      diagnostics_.report({}, kBecomesOpaque, site.path, size, alignment, obstacle);
    }
    return {.type = fmt::format("opaque({}, {})", size, alignment),
            .comment = fmt::format("stands for {}", obstacle),
            .element_size = size,
            .alignment = alignment};
  }

  [[nodiscard]] bool is_expressible(const CMember& member) const {
    if (!member.width) {
      return true;
    }
    const CType& number = table_[summaries_[member.use.core].number];
    return member.use.holds_core() && member.use.dimensions.empty() && number.size &&
           is_integer(number.scalar) && *member.width <= *number.size * 8;
  }

  Field record_of(CTypeId id, const Site& site) {
    const CType& type = table_[id];
    Field record{.form = type.kind == Kind::choice ? Field::Form::choice : Field::Form::structure,
                 .element_size = *type.size,
                 .stated_record_alignment = type.stated_alignment,
                 .usual_alignment = summaries_[id].usual_alignment};
    // A member without bytes still aligns what starts where it does.
    Field left_out;
    for (const CMember& member : type.members) {
      const bool is_last =
          site.is_last && type.kind != Kind::choice && &member == &type.members.back();
      const std::string path = member.name.empty() ? site.path : site.path + "." + member.name;
      Field field = member_of(member, {path, is_last, site.is_packed});
      if (field.size() == 0 && !field.is_dynamic) {
        diagnostics_.report({}, kEmptyMemberLeftOut, path);
        left_out = {.offset = member.offset, .usual_alignment = usual_alignment_of(member)};
        continue;
      }
      if (left_out.offset == field.offset) {
        field.usual_alignment = std::max(field.usual_alignment, left_out.usual_alignment);
      }
      record.is_dynamic = field.is_dynamic;
      record.members.push_back(std::move(field));
    }
    return record;
  }

  Field member_of(const CMember& member, const Site& site) {
    Field field = member.width ? bit_field_of(member, site) : field_of(member.use, site);
    field.offset = member.offset;
    field.stated_alignment = member.stated_alignment;
    if (!member.name.empty()) {
      field.name = {.declared = as_identifier(member.name),
                    .is_made_up = !is_identifier(member.name)};
    } else if (field.is_leaf() || !field.dimensions.empty()) {
      // A base class, or a struct that could not be written in place.
      const std::string& type_name = plan_[member.use.core].name;
      field.name = {.declared = type_name.empty() ? "unnamed" : type_name, .is_made_up = true};
    }
    return field;
  }

  Field bit_field_of(const CMember& member, const Site& site) {
    const Summary& summary = summaries_[member.use.core];
    const CType& number = table_[summary.number];
    Scalar unit = number.scalar;
    if (unit == Scalar::character || (unit == Scalar::boolean && member.width != 1)) {
      unit = number.char_has_sign ? Scalar::i8 : Scalar::u8;
    }
    const Range range = range_of(unit, *member.width);
    const bool keeps_type = summary.is_plain && unit == number.scalar &&
                            range.holds(summary.values.least) && range.holds(summary.values.most);
    Field field = keeps_type ? field_of(member.use, site)
                             : Field{.type = std::string(info(unit).name), .endian = number.endian};
    field.usual_alignment = summary.usual_alignment;
    field.width = member.width;
    field.unit = unit;
    return field;
  }

  const TypeTable& table_;
  const Plan& plan_;
  const Target& target_;
  Diagnostics& diagnostics_;
  std::vector<Summary> summaries_;
  std::vector<Declaration> declarations_;
};

}  // namespace

std::vector<Declaration> translate(const TypeTable& table, const Plan& plan,
                                   Diagnostics& diagnostics) {
  return Translator(table, plan, diagnostics).run();
}

}  // namespace sde::dwarf
