#include "import/c_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "import/distinct_names.hpp"
#include "model/hash_set.hpp"

namespace sde::dwarf {
namespace {

using Names = std::vector<std::string>;

// What follows `m_T` in the names of every type. Reserving one that a type lacks costs only a
// needless `@name`.
constexpr std::array kTypeSuffixes = {"_t",        "_SIZEOF",  "_ALIGNOF",  "_size_for",
                                      "_SIZE_FOR", "_init_at", "_shape_at", "_new",
                                      "_delete",   "_view",    "_sizeof",   "_visit_refs"};

// The names for one member, without the module's prefix. `path` is empty or starts with `_`.
void add_accessors(const std::string& type, const std::string& path, const Field& member,
                   Names& names) {
  if (!member.is_leaf() && member.dimensions.empty()) {
    return;
  }
  for (const char* verb : {"", "_get", "_set", "_at", "_OFFSETOF"}) {
    names.push_back(fmt::format("{}{}{}", type, verb, path));
  }
  for (std::size_t dimension = 0; dimension < member.dimensions.size(); ++dimension) {
    const std::string number = dimension == 0 ? "" : std::to_string(dimension);
    names.push_back(fmt::format("{}_lengthof{}{}", type, number, path));
  }
}

Names names_of_type(const Declaration& declaration, const std::string& type) {
  if (declaration.kind == Declaration::Kind::enumeration) {
    return {type + "_t"};
  }
  Names names;
  for (const char* suffix : kTypeSuffixes) {
    names.push_back(type + suffix);
  }
  if (declaration.kind == Declaration::Kind::alias) {
    add_accessors(type, "", declaration.body.members.front(), names);
  }
  return names;
}

// The members of an unnamed struct or union are in the scope around it.
void collect_scope(Field& record, std::vector<Field*>& scope) {
  for (Field& member : record.members) {
    if (member.name.declared.empty()) {
      collect_scope(member, scope);
    } else {
      scope.push_back(&member);
    }
  }
}

std::vector<Field*> scope_of(Field& record) {
  std::vector<Field*> scope;
  collect_scope(record, scope);
  return scope;
}

const std::string& c_name(const IdlName& name) {
  return name.in_c.empty() ? name.declared : name.in_c;
}

class Namer {
 public:
  // Types choose first, since a type's name is part of all its members' names. Aliases have few.
  void run(std::vector<Declaration>& declarations) {
    for (const Declaration::Kind kind :
         {Declaration::Kind::record, Declaration::Kind::enumeration, Declaration::Kind::alias}) {
      for (Declaration& declaration : declarations) {
        if (declaration.kind == kind) {
          claim(declaration.name, "",
                [&](const std::string& name) { return names_of_type(declaration, name); });
        }
      }
    }
    for (Declaration& declaration : declarations) {
      name_constants(declaration);
    }
    for (Declaration& declaration : declarations) {
      name_members(declaration.body, c_name(declaration.name), "");
    }
    std::erase_if(declarations, [](const Declaration& declaration) {
      return declaration.kind == Declaration::Kind::constants && declaration.constants.empty();
    });
  }

 private:
  // Tries the declared name, then name_, name_2, name_3...
  template <typename Generate>
  void claim(IdlName& name, const std::string& context, const Generate& generate) {
    const auto is_taken = [&](const std::string& one) {
      return generated_.contains(hash_of_name(one));
    };
    Names names = generate(name.declared);
    while (std::ranges::any_of(names, is_taken)) {
      const std::size_t attempt = ++attempts_[context + "_" + name.declared];
      name.in_c = name.declared + "_" + (attempt == 1 ? "" : std::to_string(attempt));
      names = generate(name.in_c);
    }
    for (const std::string& one : names) {
      generated_.insert(hash_of_name(one));
    }
  }

  void name_constants(Declaration& declaration) {
    const bool is_scoped = declaration.kind == Declaration::Kind::enumeration;
    const std::string prefix = is_scoped ? c_name(declaration.name) + "_" : "";
    DistinctNames own_names;
    std::vector<Constant> kept;
    for (Constant& constant : declaration.constants) {
      std::string& name = constant.name.declared;
      if (is_scoped || constants_.emplace(name, constant.value).second) {
        name = (is_scoped ? own_names : constant_names_).claim_like(name);
        claim(constant.name, prefix, [&](const std::string& own) { return Names{prefix + own}; });
        kept.push_back(std::move(constant));
      }
    }
    declaration.constants = std::move(kept);
  }

  void name_members(Field& record, const std::string& type, const std::string& path) {
    std::vector<Field*> scope = scope_of(record);
    std::ranges::stable_partition(scope, [](const Field* one) { return !one->name.is_made_up; });
    DistinctNames declared;
    for (Field* member : scope) {
      member->name.declared = declared.claim_like(member->name.declared);
      claim(member->name, type + path, [&](const std::string& own) {
        Names names;
        add_accessors(type, fmt::format("{}_{}", path, own), *member, names);
        return names;
      });
      const std::string own_path = path + "_" + c_name(member->name);
      if (member->is_flexible()) {
        member->length_function =
            functions_.claim_like(fmt::format("length_of_{}{}", type, own_path));
      }
      name_members(*member, type, own_path);
    }
  }

  // Two names with one hash would cost only a needless `@name`.
  HashSet generated_;
  std::unordered_map<std::string, std::size_t> attempts_;
  // Two versions of one anonymous enum mostly repeat each other.
  std::set<std::pair<std::string, Integer>> constants_;
  DistinctNames constant_names_;
  DistinctNames functions_;
};

}  // namespace

void settle_names(std::vector<Declaration>& declarations) {
  Namer().run(declarations);
}

}  // namespace sde::dwarf
