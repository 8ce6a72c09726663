package java.lang;

/** Prints integers. Decimal digits come from the negated value, which always exists. */
final class Digits {
  private static final int BILLION = 1_000_000_000;

  private Digits() {}

  /** The length in decimal, with any sign. */
  static int count(int value) {
    int sign = value >>> 31;
    int negated = value < 0 ? value : -value;
    if (negated > -10_000) {
      return sign + (negated > -100 ? (negated > -10 ? 1 : 2) : negated > -1000 ? 3 : 4);
    }
    if (negated > -10_000_000) {
      return sign + (negated > -100_000 ? 5 : negated > -1_000_000 ? 6 : 7);
    }
    return sign + (negated > -100_000_000 ? 8 : negated > -BILLION ? 9 : 10);
  }

  static int count(long value) {
    return value == (int) value ? count((int) value) : 9 + count(value / BILLION);
  }

  /** Writes in decimal, so that the last digit is just before {@code end}. */
  static void put(int value, char[] chars, int end) {
    int rest = value < 0 ? value : -value;
    do {
      chars[--end] = (char) ('0' - rest % 10);
      rest /= 10;
    } while (rest != 0);
    if (value < 0) {
      chars[end - 1] = '-';
    }
  }

  static void put(long value, char[] chars, int end) {
    for (; value != (int) value; value /= BILLION) {
      int group = Math.abs((int) (value % BILLION));
      for (int stop = end - 9; end > stop; group /= 10) {
        chars[--end] = (char) ('0' + group % 10);
      }
    }
    put((int) value, chars, end);
  }

  /** Unsigned, with a digit for each group of 1 to 4 bits. */
  static String inGroups(long value, int bits) {
    char[] chars = new char[(63 - Long.numberOfLeadingZeros(value | 1)) / bits + 1];
    String digits = "0123456789abcdef";
    int mask = (1 << bits) - 1;
    for (int at = chars.length - 1; at >= 0; at--, value >>>= bits) {
      chars[at] = digits.charAt((int) value & mask);
    }
    return new String(chars, null);
  }

  /** A radix outside 2 to 36 means 10. */
  static String signed(long value, int radix) {
    return value < 0 ? "-".concat(unsigned(-value, radix)) : unsigned(value, radix);
  }

  static String unsigned(long value, int radix) {
    int base = radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix;
    char[] chars = new char[base < 8 ? 64 : 22];
    int at = chars.length;
    long rest = value;
    do {
      long quotient = rest < 0 ? Long.divideUnsigned(rest, base) : rest / base;
      int digit = (int) (rest - quotient * base);
      chars[--at] = (char) (digit < 10 ? '0' + digit : 'a' - 10 + digit);
      rest = quotient;
    } while (rest != 0);
    return new String(chars, at, chars.length - at);
  }
}
