#include "page_frame.hpp"
#include "page_script.hpp"
#include "page_style.hpp"
#include "report/json.hpp"
#include "report/report.hpp"

namespace sde::report {
namespace {

// Only `<` can end a script element, or hide its end. In JSON it occurs only within strings.
std::string safe_in_script(std::string_view json) {
  std::string text;
  text.reserve(json.size());
  for (const char letter : json) {
    if (letter == '<') {
      text += "\\u003c";
    } else {
      text += letter;
    }
  }
  return text;
}

void fill(std::string& page, std::string_view blank, std::string_view text) {
  page.replace(page.find(blank), blank.size(), text);
}

}  // namespace

std::string as_html(const Program& program) {
  std::string page(kPageFrame);
  fill(page, "/* style */", kPageStyle);
  fill(page, "/* script */", kPageScript);
  // Last, since the user's text may look like a blank.
  fill(page, "/* report */", safe_in_script(report_for_page(program)));
  return page;
}

}  // namespace sde::report
