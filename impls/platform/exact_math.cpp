#include <cmath>

#include "core/errors.hpp"

double exact_math(platform_function_t function, double x, double y) {
  switch (function) {
    case platform_function_FLOOR:
      return std::floor(x);
    case platform_function_CEIL:
      return std::ceil(x);
    case platform_function_RINT:
      return std::rint(x);
    case platform_function_REMAINDER:
      return std::remainder(x, y);
    case platform_function_MODULO:
      return std::fmod(x, y);
    default:
      vm::fail(vm::Trap::noNative, "this function of Math needs platform/c_math.imp");
      return NAN;
  }
}
