package java.lang;

/**
 * The natural logarithm as the Java specification fixes it, by reference to fdlibm. The split of
 * the range, the coefficients and the order of the roundings all decide the last bit.
 */
final class Logarithm {
  private static final double LN2_HEAD = 0x1.62e42feep-1;
  private static final double LN2_TAIL = 0x1.a39ef35793c76p-33;

  // (log((1 + s) / (1 - s)) - 2s) / s is near the sum of Cn * s^2n.
  private static final double C1 = 0x1.5555555555593p-1;
  private static final double C2 = 0x1.999999997fa04p-2;
  private static final double C3 = 0x1.2492494229359p-2;
  private static final double C4 = 0x1.c71c51d8e78afp-3;
  private static final double C5 = 0x1.7466496cb03dep-3;
  private static final double C6 = 0x1.39a09d078c69fp-3;
  private static final double C7 = 0x1.2f112df3e5244p-3;

  private Logarithm() {}

  static double of(double x) {
    if (!(x > 0 && x <= Double.MAX_VALUE)) {
      return Math.log(x);
    }
    // x = 2^power * (1 + offset), where 1 + offset is within a factor of about sqrt(2) of 1.
    boolean subnormal = x < Double.MIN_NORMAL;
    long bits = Double.doubleToRawLongBits(subnormal ? x * 0x1p54 : x);
    int leading = (int) (bits >> 32) & 0xFFFFF;
    int scale = (int) (bits >> 52) - Double.MAX_EXPONENT + (leading >= 0x6A09C ? 1 : 0);
    double offset = Double.longBitsToDouble(bits - ((long) scale << 52)) - 1;
    int power = subnormal ? scale - 54 : scale;
    return power * LN2_HEAD - (shortfall(offset, leading, power * LN2_TAIL) - offset);
  }

  /** By how much log(1 + offset) + tail is less than offset. */
  private static double shortfall(double offset, int leading, double tail) {
    if (leading == 0 || leading >= 0xFFFFE) {
      return offset * offset * (0.5 - 1.0 / 3 * offset) - tail;
    }
    double ratio = offset / (2 + offset);
    double square = ratio * ratio;
    double fourth = square * square;
    double series = square * (C1 + fourth * (C3 + fourth * (C5 + fourth * C7)))
        + fourth * (C2 + fourth * (C4 + fourth * C6));
    if (leading < 0x6147A || leading > 0x6B851) {
      return ratio * (offset - series) - tail;
    }
    double halfSquare = 0.5 * offset * offset;
    return halfSquare - (ratio * (halfSquare + series) + tail);
  }
}
