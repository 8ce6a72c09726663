#include "import/print.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "source/printable.hpp"

namespace sde::dwarf {
namespace {

bool has_bit_field(const Field& field) {
  return field.width || std::ranges::any_of(field.members, has_bit_field);
}

// SDE reads the attributes of a type's only, unnamed member as the type's own.
const Field* whole_member(const Field& body) {
  const bool is_whole = body.form == Field::Form::structure && body.members.size() == 1 &&
                        body.members.front().name.declared.empty();
  return is_whole ? &body.members.front() : nullptr;
}

class Printer {
 public:
  explicit Printer(const Target& target) : target_(target) {}

  std::string run(std::span<const Declaration> declarations) {
    write(
        "// Written by sdec import, for {}. Under --layout c, every size and offset is\n"
        "// the C compiler's; the default layout may reorder members.\n",
        target_.name);
    bool last_was_line = false;
    for (const Declaration& declaration : declarations) {
      const bool is_line = declaration.kind == Declaration::Kind::alias &&
                           declaration.body.members.front().is_leaf() &&
                           declaration.original_name.empty();
      if (!std::exchange(last_was_line, is_line) || !is_line) {
        write("\n");
      }
      print(declaration);
    }
    return std::move(text_);
  }

 private:
  template <typename... Arguments>
  void write(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Arguments>(arguments)...);
  }

  void indent() { text_.append(2 * depth_, ' '); }

  void print(const Declaration& declaration) {
    if (!declaration.original_name.empty()) {
      write("// In C: {}\n", printable(declaration.original_name));
    }
    if (declaration.kind == Declaration::Kind::constants) {
      for (const Constant& constant : declaration.constants) {
        print_constant("const ", constant, ';');
      }
    } else if (declaration.kind == Declaration::Kind::enumeration) {
      print_enumeration(declaration);
    } else {
      print_typedef(declaration);
    }
  }

  void print_constant(std::string_view lead, const Constant& constant, char end) {
    write("{}{}", lead, constant.name.declared);
    print_c_name(constant.name);
    write(" = {}{}\n", constant.value, end);
  }

  void print_enumeration(const Declaration& declaration) {
    write("enum {} : {}", declaration.name.declared, info(declaration.underlying).name);
    print_c_name(declaration.name);
    write(" {{\n");
    for (const Constant& constant : declaration.constants) {
      print_constant("  ", constant, ',');
    }
    write("}}\n");
  }

  void print_typedef(const Declaration& declaration) {
    const Field& body = declaration.body;
    const Field* whole = whole_member(body);
    write("typedef {}", declaration.name.declared);
    print_c_name(declaration.name);
    if (declaration.is_packed) {
      write(" @layout(packed)");
      // Without it, packed bit-fields start from the least significant bit on every target.
      print_endian(target_.endian == Endian::big && has_bit_field(body) ? std::optional(Endian::big)
                                                                        : std::nullopt);
    }
    print_alignment(
        std::max(body.raised_alignment, whole != nullptr ? whole->raised_alignment : 0));
    if (declaration.kind == Declaration::Kind::alias) {
      write(" = ");
      print_type(*whole);
      print_dimensions(*whole);
      print_endian(whole->endian);
      end_line(*whole);
    } else if (body.members.empty()) {
      write(" {{ struct {{}} }}\n");
    } else if (whole != nullptr || body.form == Field::Form::choice) {
      write(" {{\n  ");
      ++depth_;
      print_type(whole != nullptr ? *whole : body);
      --depth_;
      write("\n}}\n");
    } else {
      write(" ");
      print_members(body);
      write("\n");
    }
  }

  void print_members(const Field& record) {
    write("{{\n");
    ++depth_;
    for (const Field& member : record.members) {
      print_member(member);
    }
    --depth_;
    indent();
    write("}}");
  }

  void print_member(const Field& member) {
    indent();
    print_type(member);
    if (!member.name.declared.empty()) {
      write(" {}", member.name.declared);
    }
    print_dimensions(member);
    if (member.width) {
      write(" : {}", *member.width);
    }
    print_c_name(member.name);
    print_alignment(member.raised_alignment);
    print_endian(member.endian);
    end_line(member);
  }

  void print_type(const Field& field) {
    if (field.is_leaf()) {
      text_ += field.type;
    } else {
      text_ += field.form == Field::Form::choice ? "union " : "struct ";
      print_members(field);
    }
  }

  void print_dimensions(const Field& field) {
    for (const std::uint64_t length : field.dimensions) {
      if (length == 0) {
        write("[derived {}]", field.length_function);
      } else {
        write("[{}]", length);
      }
    }
  }

  void print_c_name(const IdlName& name) {
    if (!name.in_c.empty()) {
      write(" @name({})", name.in_c);
    }
  }

  void print_alignment(Bytes alignment) {
    if (alignment != 0) {
      write(" @align({})", alignment);
    }
  }

  void print_endian(std::optional<Endian> endian) {
    if (endian) {
      write(" @endian({})", endian == Endian::big ? "big" : "little");
    }
  }

  void end_line(const Field& field) {
    write(";{}{}\n", field.comment.empty() ? "" : "  // ", printable(field.comment));
  }

  const Target& target_;
  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string print_idl(std::span<const Declaration> declarations, const Target& target) {
  return Printer(target).run(declarations);
}

}  // namespace sde::dwarf
