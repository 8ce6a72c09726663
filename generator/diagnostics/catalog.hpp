#pragma once

#include "diagnostics/diagnostics.hpp"

// Every message of sdec about its input. The number is that of its blanks. A test requires each to
// appear in some golden case.
namespace sde::diag {

template <std::size_t kArguments = 0>
using Error = Message<Severity::error, kArguments>;
template <std::size_t kArguments = 0>
using Warning = Message<Severity::warning, kArguments>;
template <std::size_t kArguments = 0>
using Note = Message<Severity::note, kArguments>;

// Notes
inline constexpr Note<1> kDidYouMean{"; did you mean '{}'?"};
inline constexpr Note<1> kDeclaredHere{"'{}' is declared here"};
inline constexpr Note<> kFirstHere{"the first is here"};
inline constexpr Note<1> kCouldBe{"it could be '{}'"};
inline constexpr Note<2> kThroughUse{"'{}' needs '{}' here"};
inline constexpr Note<> kToMatchBrace{"to match this '{{'"};
inline constexpr Note<1> kJoinsOtherMembers{"'{}' has other members or a base, so it is a struct"};
inline constexpr Note<> kOneMemberAtATime{"each member has its own type and its own ';'"};
inline constexpr Note<> kHowToWritePointer{"a pointer is written 'ptr<type> name'"};
inline constexpr Note<2> kHelperMayBeMisspelt{
    "'{}' has no typedef, so it is a helper; was '{}' meant?"};
inline constexpr Note<> kOtherUseOfName{
    "the other is here; '@name(...)' on either gives it another C name"};

// Files
inline constexpr Error<2> kCannotRead{"cannot read '{}': {}"};
inline constexpr Error<2> kCannotWrite{"cannot write '{}': {}"};
inline constexpr Error<1> kPathNotForMake{
    "a depfile cannot name '{}': Make would read part of it as syntax"};
inline constexpr Error<1> kUnknownFileKind{
    "'{}' is neither a specification (.idl) nor an implementation (.imp)"};
inline constexpr Error<1> kWideEncoding{"'{}' is saved as UTF-16; save it as UTF-8"};
inline constexpr Error<1> kModuleNotFound{
    "cannot find '{}.idl' beside this file or in a folder given with -I"};
inline constexpr Error<2> kImportNamesOtherModule{"'{}.idl' specifies module '{}'"};
inline constexpr Error<> kBadFileName{
    "this file name cannot be written in C; use '/' between folders, and no '<>'"};

// Targets
inline constexpr Error<1> kUnknownTarget{"'{}' is neither a file nor a name from 'sdec targets'"};
inline constexpr Error<1> kBadJson{"this is not valid JSON: {}"};
inline constexpr Error<1> kUnknownTargetKey{"a target has no key '{}'"};
inline constexpr Error<1> kTargetKeyTwice{"key '{}' is given twice"};
inline constexpr Error<1> kTargetLacksKeys{"this target lacks '{}'"};
inline constexpr Error<3> kBadTargetValue{"'{}' must be {}, not {}"};

// Limits
inline constexpr Error<2> kFileTooLarge{"'{}' is larger than {} MiB"};
inline constexpr Error<1> kNestedTooDeeply{"this is nested more than {} levels deep"};
inline constexpr Error<1> kTooManyMembers{"a type may have at most {} members"};
inline constexpr Error<2> kTooManyArguments{"the allocator of '{}' would take more than {} values"};
inline constexpr Error<3> kTooLarge{"'{}' is too large: {} addresses objects of at most {} bytes"};
inline constexpr Error<1> kTooManyErrors{"stopping after {} errors"};

// Syntax
inline constexpr Error<2> kExpected{"expected {}, found {}"};
inline constexpr Error<2> kExpectedBefore{"expected {} before {}"};
inline constexpr Error<1> kDeclaredAsInC{"this is C's way; here it is written '{}'"};
inline constexpr Error<1> kStrayCharacter{"{} has no meaning outside a comment"};
inline constexpr Error<> kUnclosedComment{"this comment is never closed"};
inline constexpr Error<> kUnclosedString{"this string is not closed on its line"};
inline constexpr Error<1> kBadLiteral{"{} is not an integer or character of C that fits 64 bits"};
inline constexpr Error<> kDimensionsTwice{
    "dimensions go after the type or after the name, not both"};
inline constexpr Error<> kAbstractNonType{"only a type can be abstract"};

// Modules
inline constexpr Error<1> kBadModuleName{
    "'{}' cannot start a C name; name the module with 'module name;'"};
inline constexpr Error<1> kReservedModuleName{
    "module '{}' would give C names that are reserved; choose another with 'module name;'"};
inline constexpr Error<1> kModuleSpecifiedTwice{"module '{}' has a second specification"};
inline constexpr Error<> kModuleNamedTwice{"this file names its module twice"};
inline constexpr Error<> kImplementsNoModule{
    "no one module given declares this file's types and services; add 'implements name;'"};
inline constexpr Error<2> kImplementsSeveralModules{
    "this file could implement '{}' or '{}'; add 'implements name;'"};
inline constexpr Error<2> kOnlyInSpecification{"{} belongs in an .idl file; an .imp file has {}"};
inline constexpr Error<1> kOnlyInImplementation{"{} belongs in an .imp file"};
inline constexpr Error<1> kImplementedTwice{"'{}' has a second implementation"};
inline constexpr Error<1> kAliasImplemented{
    "'{}' is defined with '=', so it takes no implementation"};
inline constexpr Error<1> kImplementationRenames{
    "only the specification of '{}' can choose its C name"};
inline constexpr Error<2> kTypeNotImplemented{
    "typedef '{}' has no members, and no .imp file given has 'type {}'"};
inline constexpr Error<2> kServiceNotImplemented{
    "service '{}' has no function: no .imp file given has 'service {}'"};
inline constexpr Error<2> kUnknownService{"module '{}' declares no service '{}'"};
inline constexpr Error<1> kNeedNotMet{"this file needs '{}', and no other file given is that"};
inline constexpr Error<1> kExcludedIsGiven{"this file excludes '{}', which is given too"};

// Names
inline constexpr Error<1> kDeclaredTwice{"'{}' is declared twice"};
inline constexpr Error<2> kDuplicateMember{"'{}' has two members named '{}'"};
inline constexpr Error<1> kBuiltInName{"'{}' is built in, so it cannot name a type"};
inline constexpr Error<1> kUnknownType{"unknown type '{}'"};
inline constexpr Error<1> kUnknownConstant{"unknown constant '{}'"};
inline constexpr Error<1> kTypeAsConstant{"'{}' is a type, not a constant"};
inline constexpr Error<1> kConstantAsType{"'{}' is a constant, not a type"};
inline constexpr Error<1> kUnknownModule{"unknown module '{}'"};
inline constexpr Error<1> kUnknownMember{"there is no member '{}' here"};
inline constexpr Error<1> kUnknownMemberOrConstant{"'{}' is neither a member nor a constant"};
inline constexpr Error<1> kAmbiguousName{"'{}' is ambiguous"};
inline constexpr Error<2> kPrivateName{"'{}' is private to the implementation of module '{}'"};
inline constexpr Error<1> kBadFunctionName{"'{}' cannot name a C function"};
inline constexpr Error<2> kContainsItself{"'{}' contains itself; use 'ptr<{}>' or a reference"};
inline constexpr Error<1> kDependsOnItself{"'{}' is defined in terms of itself"};
inline constexpr Error<1> kSameCName{"two declarations give the C name '{}'"};
inline constexpr Error<1> kLibraryCName{
    "C or its library already has the name '{}'; choose another with '@name(...)'"};
inline constexpr Error<1> kFunctionSignaturesDiffer{
    "C function '{}' is used in two ways that need different declarations"};
inline constexpr Error<1> kSameHeaderName{"two headers would be named '{}'"};
inline constexpr Error<2> kIncludeIsGenerated{
    "'{}' is the header that module '{}' generates; rename the file or the module"};

// Expressions
inline constexpr Error<4> kOutOfRange{"{} must be from {} to {}, not {}"};
inline constexpr Error<3> kTooSmall{"{} must be at least {}, not {}"};
inline constexpr Error<> kOverflow{"the result does not fit 64 bits"};
inline constexpr Error<> kDivisionByZero{"division by zero"};
inline constexpr Error<> kBadShift{"a shift must be by 0 to 63 bits"};
inline constexpr Error<1> kAlignmentNotPowerOfTwo{"an alignment must be a power of two, not {}"};
inline constexpr Error<1> kSizeofDynamic{"'{}' is dynamic, so it has no constant size"};

// Types and members
inline constexpr Error<1> kNeedsTypeName{"{} must be a named type; declare it with 'typedef'"};
inline constexpr Error<> kVoidValue{"'void' has no values; only 'ptr<void>' can be held"};
inline constexpr Error<1> kTargetLacksF64{"{} has no 8-byte float"};
inline constexpr Error<1> kNotAnIntegerType{"'{}' is not an integer type"};
inline constexpr Error<> kMemberNeedsName{"this member needs a name"};
inline constexpr Error<> kBitFieldNotInteger{"a bit-field must be an integer, a bool or an enum"};
inline constexpr Error<2> kBitFieldTooNarrow{"{} bits cannot hold enumerator '{}'"};
inline constexpr Error<2> kEmbedsAbstract{
    "'{}' is abstract, so it cannot be embedded; use 'ptr<{}>'"};
inline constexpr Error<1> kEmbedsEmpty{"'{}' is empty, so it can be embedded only with 'inline'"};
inline constexpr Error<1> kCannotInline{"this type cannot be inlined: {}"};
inline constexpr Error<3> kPassedByValue{
    "'{}' is {}, so it cannot be passed by value; use 'ptr<{}>'"};

// Attributes
inline constexpr Error<1> kUnknownAttribute{"unknown attribute '@{}'"};
inline constexpr Error<2> kMisplacedAttribute{"'@{}' applies only to {}"};
inline constexpr Error<1> kRepeatedAttribute{"'@{}' is given twice"};
inline constexpr Error<1> kAttributeUsage{"write this attribute as {}"};
inline constexpr Error<> kCtypeOnAggregate{
    "'@ctype' needs an opaque, a scalar or 'fnptr', in its own alignment and byte order"};
inline constexpr Error<1> kEndianOnSealed{
    "'{}' keeps its own byte order when embedded; give it '@endian', or use 'inline'"};

// Unions and shapes
inline constexpr Error<> kUnionWithoutArms{"a union needs at least one arm"};
inline constexpr Error<> kLabelOutsideTaggedUnion{
    "only the arms of a tagged or dynamic union have labels"};
inline constexpr Error<1> kLabelsRequired{
    "enum '{}' does not count 0, 1, 2..., so each arm needs a 'case' label"};
inline constexpr Error<> kArmWithoutLabel{"this arm needs a label, since another has one"};
inline constexpr Error<1> kDuplicateLabel{"'{}' is used twice"};
inline constexpr Error<1> kMemberNotInteger{"'{}' is not an integer or an enum"};
inline constexpr Error<1> kMemberIsNoFunction{
    "'{}' is a member, but is written as a function here"};
inline constexpr Error<1> kMemberInOtherArm{"'{}' lies in an arm that does not hold this member"};
inline constexpr Error<1> kShapeInCompartment{
    "'{}' is set at allocation, so it cannot lie in an array or a union"};
inline constexpr Error<1> kPathIntoSealed{
    "'{}' is sealed, so its members cannot be read here; embed it with 'inline'"};
inline constexpr Error<3> kConflictingRoles{"'{}' {} and {}; use two members"};
inline constexpr Error<> kDynamicInStaticUnion{
    "only a dynamic union, 'union <selector>', can have a dynamic arm"};
inline constexpr Error<1> kDynamicTypeInCompartment{
    "'{}' carries its own shape, so it cannot lie in an array or a union"};
inline constexpr Error<> kMisplacedDerived{
    "'derived' goes only in '[derived f]' and in the tag of a base"};
inline constexpr Error<> kDerivedInArray{
    "a derived length cannot lie inside an array: offsets would depend on it"};
inline constexpr Error<> kDerivedNotLast{
    "a member of derived length must be the last dynamic one: offsets would depend on it"};
inline constexpr Warning<2> kLengthTakenAsFunction{
    "'{}' names nothing, so it is taken as the C function '<{}>'"};
inline constexpr Warning<3> kLabelOfOtherEnum{
    "'{}' belongs to enum '{}', but the tag is of enum '{}'"};
inline constexpr Warning<2> kFixedMemberMovesUp{
    "'{}' has a fixed size, so it is placed before the dynamic member '{}'"};

// Bases
inline constexpr Error<1> kBaseNotAbstract{"'{}' is not abstract, so it cannot be a base"};
inline constexpr Error<1> kDynamicAbstract{"'{}' is abstract, so it cannot have a dynamic member"};
inline constexpr Error<> kAliasInFamily{
    "a type defined with '=' cannot be abstract or have a base"};
inline constexpr Error<1> kDisagreesWithTypedef{"this {} differs from the typedef"};
inline constexpr Error<> kTagOnConcreteType{"only an abstract type has a tag for its subtypes"};
inline constexpr Error<> kCaseWithoutTag{
    "'case' needs a tagged base, and on an abstract type a tag of its own too"};
inline constexpr Error<2> kCaseRequired{"'{}' needs a 'case', since its base '{}' is tagged"};
inline constexpr Warning<3> kFormatNotInherited{
    "the '@{}' of base '{}' does not apply to the members of '{}'; give it its own"};
inline constexpr Error<1> kTaggedSubtypeInUnion{
    "'{}' gets its base's tag at allocation, so it cannot lie in a static union"};

// Layout
inline constexpr Error<2> kPinMisaligned{
    "offset {} is not a multiple of this member's alignment, {}"};
inline constexpr Error<2> kPinsOverlap{"'{}' is pinned where it overlaps '{}'"};
inline constexpr Error<> kPinInDynamicArm{
    "an arm of a dynamic union has no fixed offset, so nothing in it can be pinned"};
inline constexpr Error<> kDynamicPinImpossible{
    "only the first dynamic member can be pinned, and only after the fixed part"};
inline constexpr Error<1> kPackedHoldsAlignedDynamic{
    "dynamic type '{}' must stay aligned; make it packed too, or embed it with 'inline'"};

// References
inline constexpr Error<> kReferenceToNonObject{
    "a reference must refer to a named type, or to 'void'"};
inline constexpr Error<> kReferenceInUntaggedUnion{
    "a collector cannot tell when this reference is live: tag its union, or add "
    "'@trace(function)'"};
inline constexpr Error<> kEndianOnReference{
    "a collector reads references and words in the target's byte order, so they take no '@endian'"};
inline constexpr Error<> kMisplacedTracer{
    "'@trace' needs a member with bytes of its own, outside arrays and other traced members"};
inline constexpr Error<1> kUnknownReferenceSetting{"'references' has no setting '{}'"};
inline constexpr Error<2> kBadReferenceSetting{"setting '{}' must be {}"};
inline constexpr Error<> kEncodingIncomplete{
    "references that are not plain pointers need both 'encode' and 'decode'"};
inline constexpr Error<1> kUnknownPacking{
    "expected 'word', 'nanbox' or a brace, found '{}': a union's name follows its arms"};
inline constexpr Error<> kBadWordArm{
    "an arm of a word is a named reference, number, enum or 'void', without a label"};
inline constexpr Error<> kWordDoesNotFit{
    "these arms and their tag do not fit 64 bits; give the widest a width, or use 'isize'"};
inline constexpr Error<> kNanboxDoesNotFit{
    "a nanbox has one f64 arm, and at most 7 others of at most 48 bits"};
inline constexpr Error<3> kTargetUnderaligned{
    "the tag needs '{}' aligned to {} bytes; give it '@align({})'"};

}  // namespace sde::diag
