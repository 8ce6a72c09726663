#include "cli/layout_command.hpp"

#include "cli/write_files.hpp"
#include "report/report.hpp"

namespace sde::cli {

void layout_command(const Program& program, const Options& options, Diagnostics& diagnostics) {
  const auto format = options.format == "json"   ? report::as_json
                      : options.format == "html" ? report::as_html
                                                 : report::as_text;
  write_standard_output(format(program), diagnostics);
}

}  // namespace sde::cli
