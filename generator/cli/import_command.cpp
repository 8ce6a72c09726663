#include "cli/import_command.hpp"

#include "cli/write_files.hpp"
#include "import/import.hpp"
#include "import/messages.hpp"

namespace sde::cli {

void import_command([[maybe_unused]] const Options& options, Diagnostics& diagnostics) {
#ifdef SDE_HAS_LIBDW
  if (const auto idl = dwarf::import_types(options.files, options.types, diagnostics)) {
    write_standard_output(*idl, diagnostics);
  }
#else
  diagnostics.report({}, dwarf::kBuiltWithoutLibdw);
#endif
}

}  // namespace sde::cli
