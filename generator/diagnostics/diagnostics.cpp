#include "diagnostics/diagnostics.hpp"

#include "diagnostics/catalog.hpp"
#include "source/limits.hpp"

namespace sde {

Diagnostic& Diagnostic::suggest(std::string_view name) {
  if (!name.empty()) {
    main.text += diag::kDidYouMean(name);
  }
  return *this;
}

Diagnostic& Diagnostics::add(Remark remark) {
  const bool is_error = remark.severity == Severity::error;
  errors_reported_ += is_error ? 1 : 0;
  if (!seen_.emplace(remark.span, remark.text).second) {
    repeat_ = {};
    return repeat_;
  }
  if (is_error && ++errors_kept_ > limits::kErrors) {
    diagnostics_.push_back({{Severity::error, {}, diag::kTooManyErrors(limits::kErrors)}});
    throw TooManyErrors();
  }
  return diagnostics_.emplace_back(Diagnostic{std::move(remark)});
}

}  // namespace sde
