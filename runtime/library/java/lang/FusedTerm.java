package java.lang;

/** A term of Math.fma: sign * (high, low) * 2^exponent, whose 128 bits hold any product exactly. */
final class FusedTerm {
  /** The leading bit of a term, which leaves room for a carry. */
  private static final int TOP = 125;

  private final boolean negative;
  private long high, low;
  private int exponent;

  /** The product of two finite numbers, neither of them 0. */
  private FusedTerm(double x, double y) {
    negative = x < 0 != y < 0;
    high = Natural.highProduct(FloatPrinter.significand(x), FloatPrinter.significand(y));
    low = FloatPrinter.significand(x) * FloatPrinter.significand(y);
    exponent = FloatPrinter.exponent(x) + FloatPrinter.exponent(y);
    normalize();
  }

  /** x * y + z, rounded once, to a float if {@code single}. */
  static double sum(double x, double y, double z, boolean single) {
    if (x == 0 || y == 0 || x - x != 0 || y - y != 0) {
      return x * y + z;
    }
    if (z == 0 || z - z != 0) {
      return z == 0 ? x * y : z;
    }
    FusedTerm product = new FusedTerm(x, y);
    FusedTerm addend = new FusedTerm(z, 1);
    return product.exponent < addend.exponent ? addend.plus(product, single)
                                              : product.plus(addend, single);
  }

  private void normalize() {
    for (; high >>> TOP - 64 == 0; exponent--) {
      high = high << 1 | low >>> 63;
      low <<= 1;
    }
  }

  /** Bits that drop out are kept as a sticky lowest one. */
  private double plus(FusedTerm lesser, boolean single) {
    for (int count = Math.min(exponent - lesser.exponent, 128); count > 0; count--) {
      lesser.low = lesser.high << 63 | lesser.low >>> 1 | lesser.low & 1;
      lesser.high >>>= 1;
    }
    if (negative != lesser.negative) {
      lesser.negate();
    }
    low += lesser.low;
    high += lesser.high + (Long.compareUnsigned(low, lesser.low) < 0 ? 1 : 0);
    if ((high | low) == 0) {
      return 0;
    }
    boolean flips = high < 0;
    if (flips) {
      negate();
    }
    normalize();
    double magnitude = FloatParser.round(high | (low == 0 ? 0 : 1), exponent + 64, single);
    return negative != flips ? -magnitude : magnitude;
  }

  private void negate() {
    low = -low;
    high = low == 0 ? -high : ~high;
  }
}
