#pragma once

#include <string>
#include <vector>

#include "layout/layout.hpp"

namespace sde::report {

// What lies inside a piece and is laid out by itself: a dynamic union's arms, or the innermost
// element of an array unless that is a leaf.
std::vector<NodeId> inner_regions(const Type& type, NodeId piece);

// The labels of the innermost union arm that holds the piece within its region, as `case 1, 2`,
// `default` or, in an untagged union, `arm 0`. Empty outside unions.
std::string describe_arm(const Type& type, NodeId piece);

// The enum that a word's arm holds, under whatever name, or kNone.
EnumId enum_of(const Model& model, const WordArm& arm);

}  // namespace sde::report
