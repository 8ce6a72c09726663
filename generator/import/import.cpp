#include "import/import.hpp"

#include "import/c_names.hpp"
#include "import/messages.hpp"
#include "import/object_file.hpp"
#include "import/plan.hpp"
#include "import/print.hpp"
#include "import/read_types.hpp"
#include "import/translate.hpp"

namespace sde::dwarf {
namespace {

// The first object starts the table, and so decides the target.
void read_file(const std::string& path, std::optional<TypeTable>& table, Diagnostics& diagnostics) {
  bool has_types = false;
  try {
    for_each_object(path, [&](Dwarf* dwarf, const Target& target) {
      if (!table) {
        table.emplace(target);
      } else if (table->target().name != target.name) {
        throw Unreadable(fmt::format("it is for {}, but what came before it is for {}", target.name,
                                     table->target().name));
      }
      has_types = read_types(dwarf, *table) || has_types;
    });
  } catch (const Unreadable& failure) {
    diagnostics.report({}, kCannotImport, path, failure.what());
    return;
  }
  if (!has_types) {
    diagnostics.report({}, kNoDebugInformation, path).note({}, kHowToKeepUnusedTypes);
  }
}

}  // namespace

std::optional<std::string> import_types(std::span<const std::string> paths,
                                        std::span<const std::string> wanted,
                                        Diagnostics& diagnostics) {
  std::optional<TypeTable> table;
  for (const std::string& path : paths) {
    read_file(path, table, diagnostics);
  }
  if (!table || diagnostics.errors_reported() > 0) {
    return std::nullopt;
  }
  if (!find_target(table->target().name)) {
    diagnostics.report({}, kUnknownMachine, table->target().name);
  }
  table->complete_declarations();
  const std::optional<Plan> plan = make_plan(*table, wanted, diagnostics);
  if (!plan) {
    return std::nullopt;
  }
  std::vector<Declaration> declarations = translate(*table, *plan, diagnostics);
  settle_names(declarations);
  return print_idl(declarations, table->target());
}

}  // namespace sde::dwarf
