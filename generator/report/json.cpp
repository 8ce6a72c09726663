#include "report/json.hpp"

#include <fmt/format.h>

#include "report/comparison.hpp"
#include "report/layout_report.hpp"
#include "report/members.hpp"
#include "report/report.hpp"
#include "source/printable.hpp"

namespace sde::report {
namespace {

constexpr int kFormat = 1;
constexpr int kIndent = 2;

class ProgramReport {
 public:
  ProgramReport(const Program& program, Reader reader)
      : program_(program),
        model_(program.model),
        under_c_(lay_out_as_c(program)),
        reader_(reader) {}

  // The library's tree takes several times the room of its text, so only one type has one at a
  // time.
  [[nodiscard]] std::string text() const {
    std::string report = dump(describe_all_but_types(), 0);
    // The empty list of types is its last value.
    const std::size_t end_of_types = report.rfind(']');
    const std::string ending = report.substr(end_of_types);
    report.resize(end_of_types);
    std::string_view separator;
    for (const Module& module : model_.modules) {
      for (const TypeId id : module.types) {
        report.append(separator).append(new_line(2)).append(dump(describe_type(id), 2));
        separator = ",";
      }
    }
    report.append(separator.empty() ? "" : new_line(1)).append(ending).append(new_line(0));
    return report;
  }

 private:
  [[nodiscard]] std::string new_line(std::size_t depth) const {
    return reader_ == Reader::anyone ? '\n' + std::string(depth * kIndent, ' ') : "";
  }

  [[nodiscard]] std::string dump(const Json& value, std::size_t depth) const {
    if (reader_ != Reader::anyone) {
      return value.dump(-1, ' ', true);
    }
    const std::string line_start = new_line(depth);
    std::string text;
    for (const char letter : value.dump(kIndent)) {
      if (letter == '\n') {
        text += line_start;
      } else {
        text += letter;
      }
    }
    return text;
  }

  [[nodiscard]] Json describe_all_but_types() const {
    Json report = Json::object();
    report["format"] = kFormat;
    report["target"] = program_.target.name;
    report["endian"] = order_name(program_.target.endian);
    if (const References& references = model_.references; references.encode) {
      report["references"]["encode"] = references.encode->name.text;
      report["references"]["decode"] = references.decode->name.text;
    }
    Json enums = Json::array();
    for (const Module& module : model_.modules) {
      if (reader_ == Reader::page && !module.doc.empty()) {
        Json& about = report["modules"].emplace_back();
        about["name"] = module.name.text;
        add_doc(about, module.doc, reader_);
      }
      for (const EnumId id : module.enumerations) {
        enums.push_back(describe_enum(model_.enumerations[id]));
      }
    }
    report["enums"] = std::move(enums);
    report["types"] = Json::array();
    return report;
  }

  [[nodiscard]] Json describe_enum(const Enumeration& enumeration) const {
    Json about = Json::object();
    about["name"] = model_.qualified(enumeration);
    about["c_name"] = enumeration.c_name + "_t";
    about["scalar"] = info(enumeration.underlying).name;
    add_doc(about, enumeration.doc, reader_);
    about["values"] = Json::array();
    for (const ConstantId id : enumeration.enumerators) {
      Json& value = about["values"].emplace_back();
      value["name"] = model_.constants[id].name.text;
      value["value"] = number(model_.constants[id].value, reader_);
      add_doc(value, model_.constants[id].doc, reader_);
    }
    return about;
  }

  [[nodiscard]] Json describe_type(TypeId id) const {
    const Type& type = model_.types[id];
    const TypeLayout& layout = program_.layouts[id];
    Json report = Json::object();
    report["name"] = model_.qualified(type);
    report["size"] = bulk_of(type, layout, type.policy).size;
    report["align"] = layout.alignment;
    report["dynamic"] = type.is_dynamic();
    report["minimal"] = layout.is_minimal;
    report["layout"] = name_of(type.policy);
    report["c_size"] = under_c_.bulks[id] ? Json(under_c_.bulks[id]->size) : Json();
    report["c_name"] = type.c_name + "_t";
    if (!type.ctype.empty()) {
      report["ctype"] = printable(type.ctype);
    }
    add_family(report, type);
    if (type.word) {
      for (const WordArm& arm : type.word->arms) {
        report["word"].push_back(describe_word_arm(arm));
      }
    }
    LayoutReport(model_, type, layout, reader_).add_to(report);
    if (reader_ == Reader::page) {
      add_comments(report, type);
      add_comparisons(report, id);
    }
    return report;
  }

  void add_family(Json& report, const Type& type) const {
    if (type.is_abstract) {
      report["abstract"] = true;
    }
    if (type.family) {
      report["tag"] = type.family->derived
                          ? fmt::format("derived {}", type.family->derived->name.text)
                          : describe_member(type, type.family->tag);
    }
    if (type.base != kNone) {
      report["base"] = model_.qualified(model_.types[type.base]);
    }
    if (type.case_value) {
      report["case"] = number(*type.case_value, reader_);
    }
  }

  [[nodiscard]] Json describe_word_arm(const WordArm& arm) const {
    Json about = Json::object();
    about["name"] = arm.name.text;
    about["type"] = model_.describe(arm);
    about["mask"] = number(arm.mask, reader_);
    about["tag"] = number(arm.tag, reader_);
    about["shift"] = arm.shift;
    about["width"] = arm.width;
    if (arm.is_reference) {
      about["reference"] = true;
    } else if (arm.type.kind != ValueType::Kind::nothing) {
      about["scalar"] = info(arm.scalar).name;
      if (const EnumId id = enum_of(model_, arm); id != kNone) {
        about["enum"] = model_.qualified(model_.enumerations[id]);
      }
    }
    add_doc(about, arm.doc, reader_);
    return about;
  }

  // Structs and unions that dissolve are no members, so their comments stand apart.
  void add_comments(Json& report, const Type& type) const {
    add_doc(report, type.doc, reader_);
    add_doc(report, type.implementation_doc, reader_);
    for (NodeId id = 1; id < type.nodes.size(); ++id) {
      const Node& node = type.nodes[id];
      if (!node.doc.empty() && !node.is_leaf() && node.kind != Node::Kind::array) {
        Json& group = report["groups"].emplace_back();
        group["path"] = node.name.empty() ? model_.describe(type, id) : type.path(id);
        add_doc(group, node.doc, reader_);
      }
    }
  }

  void add_comparisons(Json& report, TypeId id) const {
    const Type& type = model_.types[id];
    if (const std::optional<Bulk>& in_c = under_c_.bulks[id]) {
      const Bulk own = bulk_of(type, program_.layouts[id], type.policy);
      report["saving"] = number(Integer{in_c->cost} - own.cost, reader_);
      report["under_c"]["size"] = in_c->size;
      LayoutReport(model_, type, under_c_.layouts[id], reader_).add_to(report["under_c"]);
    }
    if (const std::optional<InlineAdvice> advice = advise_inlining(program_, id)) {
      report["advice"]["saving"] = advice->saving;
      for (const NodeId member : advice->members) {
        report["advice"]["members"].push_back(type.path(member));
      }
    }
  }

  const Program& program_;
  const Model& model_;
  UnderC under_c_;
  Reader reader_;
};

}  // namespace

std::string as_json(const Program& program) {
  return ProgramReport(program, Reader::anyone).text();
}

std::string report_for_debugger(const Program& program) {
  return ProgramReport(program, Reader::debugger).text();
}

std::string report_for_page(const Program& program) {
  return ProgramReport(program, Reader::page).text();
}

}  // namespace sde::report
