#pragma once

#include <exception>

#include "diagnostics/catalog.hpp"

namespace sde::choose {

// Ends the command, once the reason has been reported.
struct Refused : std::exception {};

// The library
inline constexpr diag::Error<2> kNoImplementation{
    "no .imp file under --from, or set of them, implements all of module '{}'; '{}' is missing"};
inline constexpr diag::Error<2> kTooManyAlternatives{"'{}' has more than {} alternatives"};
inline constexpr diag::Warning<> kModuleUnclear{
    "this file is never chosen, as it is of no one module given; add 'implements name;'"};
inline constexpr diag::Warning<1> kModuleUnknown{
    "this file is never chosen, as there is no module '{}'"};
inline constexpr diag::Warning<2> kIncomplete{
    "this file is never chosen, as it lacks '{}' of module '{}' and no others complete it"};
inline constexpr diag::Warning<1> kUnknownImplementation{
    "'{}' is no implementation of these modules"};
inline constexpr diag::Error<1> kFaultyCombination{"this combination has errors: {}"};
inline constexpr diag::Note<> kHowToRuleOut{
    "if its files are not meant to go together, say so with 'needs' or 'excludes'"};

// Expressions
inline constexpr diag::Error<1> kUnknownCost{"no implementation states a cost '{}'"};
inline constexpr diag::Error<> kLimitIsNoCondition{
    "a limit is a condition, such as 'flash <= 4096'"};
inline constexpr diag::Error<> kChainedComparison{
    "comparisons do not chain; join them with '&&', as in '100 < flash && flash < 300'"};
inline constexpr diag::Warning<1> kLoneCost{"no other file states a cost '{}'"};

// Outcomes
inline constexpr diag::Error<> kRulesContradict{
    "no combination has all that its files need and nothing that they exclude"};
inline constexpr diag::Note<> kRuleInTheWay{"this is in the way"};
inline constexpr diag::Error<1> kLimitUnmet{"no combination meets {}"};
inline constexpr diag::Error<1> kLimitsConflict{"no combination meets {} together"};
inline constexpr diag::Note<1> kNearest{"the nearest has {}"};
inline constexpr diag::Note<2> kNearestWithin{"the nearest that meets {} has {}"};
inline constexpr diag::Error<1> kObjectiveFaults{
    "'{}' overflows or divides by zero in every combination that fits"};
inline constexpr diag::Error<1> kOutOfSteps{
    "the search is not over after {} steps; raise --max-steps, or give some .imp files outright"};

}  // namespace sde::choose
