#include "natives/list.hpp"

#include <iterator>

namespace vm {

Next call_native(u32 index, Native native) {
  static constexpr Next (*kFunctions[])(Native) = {
#define VM_NATIVE_FUNCTION(owner, name, function) natives::function,
      VM_NATIVES(VM_NATIVE_FUNCTION)
#undef VM_NATIVE_FUNCTION
  };
  return kFunctions[index](native);
}

i32 find_native(Method method) {
  static constexpr const char* kNames[][2] = {
#define VM_NATIVE_NAME(owner, name, function) {owner, #name},
      VM_NATIVES(VM_NATIVE_NAME)
#undef VM_NATIVE_NAME
  };
  if (method.owner().has(classes_class_trait_TRUSTED)) {
    for (u32 index = 0; index < std::size(kNames); ++index) {
      if (method.name().text() == kNames[index][1] &&
          method.owner().name().text() == kNames[index][0]) {
        return static_cast<i32>(index);
      }
    }
  }
  return -1;
}

}  // namespace vm
