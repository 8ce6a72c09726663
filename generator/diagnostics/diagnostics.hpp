#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <exception>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "source/sources.hpp"

namespace sde {

enum class Severity : std::uint8_t { error, warning, note };

// A message with `kArguments` blanks. All are declared in catalog.hpp.
template <Severity kSeverity, std::size_t kArguments>
struct Message {
  std::string_view format;

  template <typename... Arguments>
    requires(sizeof...(Arguments) == kArguments)
  std::string operator()(const Arguments&... arguments) const {
    return fmt::vformat(format, fmt::make_format_args(arguments...));
  }
};

struct Remark {
  Severity severity = Severity::error;
  // Without a file, the remark has no place.
  Span span;
  std::string text;
};

struct Diagnostic {
  Remark main;
  std::vector<Remark> notes;

  template <std::size_t kCount, typename... Arguments>
  Diagnostic& note(Span span, Message<Severity::note, kCount> message,
                   const Arguments&... arguments) {
    notes.push_back({Severity::note, span, message(arguments...)});
    return *this;
  }

  // Adds "did you mean" unless the name is empty.
  Diagnostic& suggest(std::string_view name);
};

// Thrown in place of recording more errors than anyone will read.
struct TooManyErrors : std::exception {};

class Diagnostics {
 public:
  // The result is valid until the next report.
  template <Severity kSeverity, std::size_t kCount, typename... Arguments>
    requires(kSeverity != Severity::note)
  Diagnostic& report(Span span, Message<kSeverity, kCount> message, const Arguments&... arguments) {
    return add({kSeverity, span, message(arguments...)});
  }

  // Counts repeats too, so a stage can tell whether it failed by comparing two readings.
  [[nodiscard]] std::size_t errors_reported() const { return errors_reported_; }
  [[nodiscard]] const std::vector<Diagnostic>& all() const { return diagnostics_; }

 private:
  Diagnostic& add(Remark remark);

  std::vector<Diagnostic> diagnostics_;
  // A type's members are checked again wherever it is inlined or extended.
  std::set<std::pair<Span, std::string>> seen_;
  Diagnostic repeat_;
  std::size_t errors_reported_ = 0;
  std::size_t errors_kept_ = 0;
};

}  // namespace sde
