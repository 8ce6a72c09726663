#pragma once

#include "diagnostics/catalog.hpp"

// They are about reports, where those of the catalog are about the language.
namespace sde::diff {

inline constexpr diag::Error<2> kNotAReport{
    "'{}' is not a report of 'sdec layout --format json': {}"};
inline constexpr diag::Error<2> kUnknownFormat{
    "'{}' is a report of format {}, which this sdec cannot read"};
inline constexpr diag::Warning<1> kReportLacksDetail{
    "'{}' lists no enums, so it is from an earlier sdec; enums, empty arms and the order of "
    "dynamic "
    "members are not compared"};
inline constexpr diag::Error<1> kNoBaseline{"the baseline '{}' does not exist"};
inline constexpr diag::Error<1> kBaselineBroken{"the layout differs from the baseline '{}'"};
inline constexpr diag::Note<1> kDifference{"{}"};
inline constexpr diag::Note<> kHowToWriteBaseline{
    "to make the present layout the baseline, write it there with 'sdec layout --format json'"};
inline constexpr diag::Note<1> kHowToBuildBaseline{
    "to make the present layout the baseline, build the target '{}_baseline'"};

}  // namespace sde::diff
