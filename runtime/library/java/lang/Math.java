package java.lang;

import java.util.Random;
import sde.internal.Vm;

public final class Math {
  public static final double E = 2.718281828459045;
  public static final double PI = 3.141592653589793;
  public static final double TAU = 2 * PI;

  private Math() {}

  public static int abs(int x) {
    return x < 0 ? -x : x;
  }

  public static int min(int x, int y) {
    return x < y ? x : y;
  }

  public static int max(int x, int y) {
    return x > y ? x : y;
  }

  public static long abs(long x) {
    return x < 0 ? -x : x;
  }

  public static long min(long x, long y) {
    return x < y ? x : y;
  }

  public static long max(long x, long y) {
    return x > y ? x : y;
  }

  /** Subtracting from 0 gives 0.0 for both zeros. */
  public static float abs(float x) {
    return x <= 0 ? 0 - x : x;
  }

  /** With a NaN the sum is NaN; equal values differ only as the two zeros do. */
  public static float min(float x, float y) {
    return x < y ? x : x > y ? y : x != y ? x + y : Float.floatToRawIntBits(x) < 0 ? x : y;
  }

  public static float max(float x, float y) {
    return x > y ? x : x < y ? y : x != y ? x + y : Float.floatToRawIntBits(x) < 0 ? y : x;
  }

  public static float signum(float x) {
    return x > 0 ? 1 : x < 0 ? -1 : x;
  }

  public static float copySign(float magnitude, float sign) {
    return (Float.floatToRawIntBits(magnitude) ^ Float.floatToRawIntBits(sign)) < 0
        ? -magnitude
        : magnitude;
  }

  public static double abs(double x) {
    return x <= 0 ? 0 - x : x;
  }

  public static double min(double x, double y) {
    return x < y ? x : x > y ? y : x != y ? x + y : Double.doubleToRawLongBits(x) < 0 ? x : y;
  }

  public static double max(double x, double y) {
    return x > y ? x : x < y ? y : x != y ? x + y : Double.doubleToRawLongBits(x) < 0 ? y : x;
  }

  public static double signum(double x) {
    return x > 0 ? 1 : x < 0 ? -1 : x;
  }

  public static double copySign(double magnitude, double sign) {
    return (Double.doubleToRawLongBits(magnitude) ^ Double.doubleToRawLongBits(sign)) < 0
        ? -magnitude
        : magnitude;
  }

  public static int clamp(long x, int least, int most) {
    return (int) clamp(x, (long) least, (long) most);
  }

  public static long clamp(long x, long least, long most) {
    if (least > most) {
      throw new IllegalArgumentException(least + " > " + most);
    }
    return min(max(x, least), most);
  }

  public static float clamp(float x, float least, float most) {
    if (least != least || most != most || Float.compare(least, most) > 0) {
      throw new IllegalArgumentException(
          least != least ? "min is NaN" : most != most ? "max is NaN" : least + " > " + most);
    }
    return min(max(x, least), most);
  }

  public static double clamp(double x, double least, double most) {
    if (least != least || most != most || Double.compare(least, most) > 0) {
      throw new IllegalArgumentException(
          least != least ? "min is NaN" : most != most ? "max is NaN" : least + " > " + most);
    }
    return min(max(x, least), most);
  }

  public static int toIntExact(long x) {
    if (x != (int) x) {
      throw new ArithmeticException("integer overflow");
    }
    return (int) x;
  }

  public static int addExact(int x, int y) {
    return toIntExact((long) x + y);
  }

  public static int subtractExact(int x, int y) {
    return toIntExact((long) x - y);
  }

  public static int multiplyExact(int x, int y) {
    return toIntExact((long) x * y);
  }

  public static int divideExact(int x, int y) {
    return toIntExact((long) x / y);
  }

  private static long exact(long result, boolean overflowed) {
    if (overflowed) {
      throw new ArithmeticException("long overflow");
    }
    return result;
  }

  public static long addExact(long x, long y) {
    return exact(x + y, x + y < x != y < 0);
  }

  public static long subtractExact(long x, long y) {
    return exact(x - y, x - y > x != y < 0);
  }

  public static long multiplyExact(long x, int y) {
    return multiplyExact(x, (long) y);
  }

  public static long multiplyExact(long x, long y) {
    return exact(x * y, y != 0 && (x * y / y != x || y == -1 && x == Long.MIN_VALUE));
  }

  public static long divideExact(long x, long y) {
    return exact(x / y, y == -1 && x == Long.MIN_VALUE);
  }

  public static int incrementExact(int x) {
    return addExact(x, 1);
  }

  public static int decrementExact(int x) {
    return subtractExact(x, 1);
  }

  public static int negateExact(int x) {
    return subtractExact(0, x);
  }

  public static int absExact(int x) {
    if (x == Integer.MIN_VALUE) {
      throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }
    return abs(x);
  }

  public static int floorDiv(int x, int y) {
    return (x ^ y) < 0 && x % y != 0 ? x / y - 1 : x / y;
  }

  public static int floorMod(int x, int y) {
    int rest = x % y;
    return (rest ^ y) < 0 && rest != 0 ? rest + y : rest;
  }

  public static int ceilDiv(int x, int y) {
    return (x ^ y) >= 0 && x % y != 0 ? x / y + 1 : x / y;
  }

  public static int ceilMod(int x, int y) {
    return x - ceilDiv(x, y) * y;
  }

  public static long incrementExact(long x) {
    return addExact(x, 1);
  }

  public static long decrementExact(long x) {
    return subtractExact(x, 1);
  }

  public static long negateExact(long x) {
    return subtractExact(0, x);
  }

  public static long absExact(long x) {
    if (x == Long.MIN_VALUE) {
      throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }
    return abs(x);
  }

  public static long floorDiv(long x, long y) {
    return (x ^ y) < 0 && x % y != 0 ? x / y - 1 : x / y;
  }

  public static long floorMod(long x, long y) {
    long rest = x % y;
    return (rest ^ y) < 0 && rest != 0 ? rest + y : rest;
  }

  public static long ceilDiv(long x, long y) {
    return (x ^ y) >= 0 && x % y != 0 ? x / y + 1 : x / y;
  }

  public static long ceilMod(long x, long y) {
    return x - ceilDiv(x, y) * y;
  }

  public static long floorDiv(long x, int y) {
    return floorDiv(x, (long) y);
  }

  public static int floorMod(long x, int y) {
    return (int) floorMod(x, (long) y);
  }

  public static long ceilDiv(long x, int y) {
    return ceilDiv(x, (long) y);
  }

  public static int ceilMod(long x, int y) {
    return (int) ceilMod(x, (long) y);
  }

  public static long multiplyFull(int x, int y) {
    return (long) x * y;
  }

  public static long multiplyHigh(long x, long y) {
    return Natural.highProduct(x, y) - (x < 0 ? y : 0) - (y < 0 ? x : 0);
  }

  public static long unsignedMultiplyHigh(long x, long y) {
    return Natural.highProduct(x, y);
  }

  public static native double sqrt(double x);

  public static double sin(double x) {
    return Vm.math(Vm.SIN, x, 0);
  }

  public static double cos(double x) {
    return Vm.math(Vm.COS, x, 0);
  }

  public static double tan(double x) {
    return Vm.math(Vm.TAN, x, 0);
  }

  public static double asin(double x) {
    return Vm.math(Vm.ASIN, x, 0);
  }

  public static double acos(double x) {
    return Vm.math(Vm.ACOS, x, 0);
  }

  public static double atan(double x) {
    return Vm.math(Vm.ATAN, x, 0);
  }

  public static double sinh(double x) {
    return Vm.math(Vm.SINH, x, 0);
  }

  public static double cosh(double x) {
    return Vm.math(Vm.COSH, x, 0);
  }

  public static double tanh(double x) {
    return Vm.math(Vm.TANH, x, 0);
  }

  public static double exp(double x) {
    return Vm.math(Vm.EXP, x, 0);
  }

  public static double expm1(double x) {
    return Vm.math(Vm.EXPM1, x, 0);
  }

  public static double log(double x) {
    return Vm.math(Vm.LOG, x, 0);
  }

  public static double log10(double x) {
    return Vm.math(Vm.LOG10, x, 0);
  }

  public static double log1p(double x) {
    return Vm.math(Vm.LOG1P, x, 0);
  }

  public static double cbrt(double x) {
    return Vm.math(Vm.CBRT, x, 0);
  }

  public static double floor(double x) {
    return Vm.math(Vm.FLOOR, x, 0);
  }

  public static double ceil(double x) {
    return Vm.math(Vm.CEIL, x, 0);
  }

  public static double rint(double x) {
    return Vm.math(Vm.RINT, x, 0);
  }

  public static double atan2(double y, double x) {
    return Vm.math(Vm.ATAN2, y, x);
  }

  public static double hypot(double x, double y) {
    return Vm.math(Vm.HYPOT, x, y);
  }

  public static double IEEEremainder(double x, double y) {
    return Vm.math(Vm.REMAINDER, x, y);
  }

  /** C gives 1 where the base is 1 or -1 and the exponent is not finite; Java gives NaN. */
  public static double pow(double x, double y) {
    return y - y != 0 && (x == 1 || x == -1) ? Double.NaN : Vm.math(Vm.POW, x, y);
  }

  public static double fma(double x, double y, double z) {
    return FusedTerm.sum(x, y, z, false);
  }

  public static float fma(float x, float y, float z) {
    return (float) FusedTerm.sum(x, y, z, true);
  }

  public static double toRadians(double degrees) {
    return degrees * (PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / PI);
  }

  public static long round(double x) {
    long whole = (long) x;
    // Exact below 2^52. Beyond that x is whole, and the cast has done everything.
    double fraction = x - whole;
    if (fraction >= 0.5) {
      return fraction < 1 ? whole + 1 : whole;
    }
    return fraction < -0.5 && fraction > -1 ? whole - 1 : whole;
  }

  public static int round(float x) {
    return (int) min(max(round((double) x), Integer.MIN_VALUE), Integer.MAX_VALUE);
  }

  public static int getExponent(float x) {
    return (Float.floatToRawIntBits(x) >> 23 & 0xFF) - Float.MAX_EXPONENT;
  }

  public static int getExponent(double x) {
    return (int) (Double.doubleToRawLongBits(x) >> 52 & 0x7FF) - Double.MAX_EXPONENT;
  }

  public static float nextUp(float x) {
    if (x == 0) {
      return Float.MIN_VALUE;
    }
    return x <= Float.MAX_VALUE
        ? Float.intBitsToFloat(Float.floatToRawIntBits(x) + (x > 0 ? 1 : -1))
        : x;
  }

  public static float nextDown(float x) {
    return -nextUp(-x);
  }

  public static float nextAfter(float x, double toward) {
    return x < toward ? nextUp(x) : x > toward ? nextDown(x) : x == x ? (float) toward : x;
  }

  public static float ulp(float x) {
    int exponent = max(getExponent(x), Float.MIN_EXPONENT);
    return x - x != 0 ? abs(x) : scalb(1.0f, exponent - (Float.PRECISION - 1));
  }

  public static double nextUp(double x) {
    if (x == 0) {
      return Double.MIN_VALUE;
    }
    return x <= Double.MAX_VALUE
        ? Double.longBitsToDouble(Double.doubleToRawLongBits(x) + (x > 0 ? 1 : -1))
        : x;
  }

  public static double nextDown(double x) {
    return -nextUp(-x);
  }

  public static double nextAfter(double x, double toward) {
    return x < toward ? nextUp(x) : x > toward ? nextDown(x) : x == x ? toward : x;
  }

  public static double ulp(double x) {
    int exponent = max(getExponent(x), Double.MIN_EXPONENT);
    return x - x != 0 ? abs(x) : scalb(1.0, exponent - (Double.PRECISION - 1));
  }

  public static float scalb(float x, int power) {
    return (float) scalb((double) x, power);
  }

  public static double scalb(double x, int power) {
    if (x == 0 || x - x != 0) {
      return x;
    }
    long exponent = (long) FloatPrinter.exponent(x) + power;
    return copySign(FloatParser.round(FloatPrinter.significand(x), exponent, false), x);
  }

  public static double random() {
    return Randomness.SOURCE.nextDouble();
  }

  private static final class Randomness {
    static final Random SOURCE = new Random();
  }
}
