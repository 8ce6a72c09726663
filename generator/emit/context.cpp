#include "emit/context.hpp"

#include "emit/spelling.hpp"

namespace sde::emit {

void declare_function(Text& out, const Function& function, std::string_view result,
                      std::string_view parameters, Context& context) {
  const std::string prototype = fmt::format("{}{}({});", function.is_inline ? "SDE_INLINE " : "",
                                            declare(result, function.name.text), parameters);
  context.names.claim_function(function.name, prototype);
  out.line("{}", prototype);
}

}  // namespace sde::emit
