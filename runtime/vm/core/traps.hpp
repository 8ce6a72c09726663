// The methods of sde.internal.Traps that the machine calls. Images hold their numbers, so a new
// one goes last. Those that throw an error with a message give its class's name too.
#pragma once

#include "core/basics.hpp"

#define VM_TRAPS(X)                               \
  X(initialize, "")                               \
  X(stringConstant, "")                           \
  X(classConstant, "")                            \
  X(newArrays, "")                                \
  X(runTask, "")                                  \
  X(runCall, "")                                  \
  X(throwNew, "")                                 \
  X(nullPointer, "")                              \
  X(divisionByZero, "")                           \
  X(arrayIndex, "")                               \
  X(stringIndex, "")                              \
  X(negativeLength, "")                           \
  X(badCast, "")                                  \
  X(badStore, "")                                 \
  X(notOwner, "")                                 \
  X(stackOverflow, "")                            \
  X(badCopy, "")                                  \
  X(outOfMemory, "OutOfMemoryError")              \
  X(outOfRecords, "OutOfMemoryError")             \
  X(noClass, "NoClassDefFoundError")              \
  X(wrongName, "NoClassDefFoundError")            \
  X(badFormat, "ClassFormatError")                \
  X(badVersion, "UnsupportedClassVersionError")   \
  X(circularity, "ClassCircularityError")         \
  X(unverifiable, "VerifyError")                  \
  X(incompatible, "IncompatibleClassChangeError") \
  X(noField, "NoSuchFieldError")                  \
  X(noMethod, "NoSuchMethodError")                \
  X(inaccessible, "IllegalAccessError")           \
  X(abstractClass, "InstantiationError")          \
  X(abstractMethod, "AbstractMethodError")        \
  X(noNative, "UnsatisfiedLinkError")             \
  X(noBootstrap, "BootstrapMethodError")          \
  X(pastLimit, "LinkageError")

namespace vm {

enum class Trap : u8 {
#define VM_TRAP_NAME(name, error) name,
  VM_TRAPS(VM_TRAP_NAME)
#undef VM_TRAP_NAME
  // A mistake of the host's, which no Java code sees.
  misuse,
  none,
};

}  // namespace vm
