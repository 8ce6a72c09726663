#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/type.hpp"

// A checked configuration: every name is resolved and every constant is a number.
namespace sde {

using ConstantId = std::uint32_t;
using ServiceId = std::uint32_t;

// A `const` or an enumerator.
struct Constant : Entity {
  Integer value = 0;
  // The width in which `~` and `-` wrap, if a literal with the suffix `u` went into it.
  std::uint8_t unsigned_bits = 0;
  EnumId enumeration = kNone;
};

struct Enumeration : Entity {
  Scalar underlying = Scalar::u8;
  std::vector<ConstantId> enumerators;
  // From the least value to the greatest, with 0.
  Range values;
  // The values are 0, 1, 2….
  bool counts_from_zero = true;
};

struct Parameter {
  ValueType type;
  std::string_view name;
};

struct Service : Entity {
  std::vector<Parameter> parameters;
  ValueType result;
  Function function;
  Doc implementation_doc;
};

struct Include {
  Name header;
  // It may declare a `@ctype`, so it must come before the types.
  bool comes_first = false;
  // It may define inline functions, which need the private accessors.
  bool defines_functions = false;

  [[nodiscard]] bool needs_private_header() const { return defines_functions && !comes_first; }
};

struct Module {
  Name name;
  Doc doc;
  std::vector<Include> includes;
  // Each in the order of declaration.
  std::vector<ConstantId> constants;
  std::vector<EnumId> enumerations;
  std::vector<TypeId> types;
  std::vector<ServiceId> services;
};

// What a `ref` member holds, and who is told when one is written.
struct References {
  Scalar storage = Scalar::pointer;
  // Every encoded value is a multiple of this.
  Bytes alignment = 1;
  std::optional<Function> encode;
  std::optional<Function> decode;
  std::optional<Function> barrier;
  // Those of the file with the `references` block.
  std::vector<Name> includes;
};

struct Model {
  // Sorted by name.
  std::vector<Module> modules;
  std::vector<Constant> constants;
  std::vector<Enumeration> enumerations;
  std::vector<Type> types;
  std::vector<Service> services;
  References references;
  // The types that were found sound, each after its base and after those that it embeds.
  std::vector<TypeId> type_order;
  // For each file, its module, or kNone.
  std::vector<ModuleId> file_modules;

  // `m.name`
  [[nodiscard]] std::string qualified(const Entity& entity) const;
  // These spell as the language does.
  [[nodiscard]] std::string describe(const ValueType& type) const;
  [[nodiscard]] std::string describe(const Type& type, NodeId node) const;
  [[nodiscard]] std::string describe(const WordArm& arm) const;
};

// An array's length or a union's selector as the language writes it.
std::string describe_length(const Type& type, const Array& array);
std::string describe_member(const Type& type, NodeId member);

}  // namespace sde
