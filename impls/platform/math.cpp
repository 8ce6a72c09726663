#include <cmath>

double c_library_math(platform_function_t function, double x, double y) {
  switch (function) {
    case platform_function_SIN:
      return std::sin(x);
    case platform_function_COS:
      return std::cos(x);
    case platform_function_TAN:
      return std::tan(x);
    case platform_function_ASIN:
      return std::asin(x);
    case platform_function_ACOS:
      return std::acos(x);
    case platform_function_ATAN:
      return std::atan(x);
    case platform_function_ATAN2:
      return std::atan2(x, y);
    case platform_function_SINH:
      return std::sinh(x);
    case platform_function_COSH:
      return std::cosh(x);
    case platform_function_TANH:
      return std::tanh(x);
    case platform_function_EXP:
      return std::exp(x);
    case platform_function_EXPM1:
      return std::expm1(x);
    case platform_function_LOG:
      return std::log(x);
    case platform_function_LOG10:
      return std::log10(x);
    case platform_function_LOG1P:
      return std::log1p(x);
    case platform_function_POW:
      return std::pow(x, y);
    case platform_function_CBRT:
      return std::cbrt(x);
    case platform_function_HYPOT:
      return std::hypot(x, y);
    case platform_function_FLOOR:
      return std::floor(x);
    case platform_function_CEIL:
      return std::ceil(x);
    case platform_function_RINT:
      return std::rint(x);
    case platform_function_REMAINDER:
      return std::remainder(x, y);
    default:
      return std::fmod(x, y);
  }
}
