package java.util;

/**
 * The decimal digits of a finite number that is not negative. As Java specifies, they are those of
 * Double.toString, rounded half up, and not those of the exact binary value.
 */
final class FormatDigits {
  /** The value is 0.digits times ten to the power of point. Zero has no digits and a point of 1. */
  private final char[] digits;
  private int count;
  private int point;

  FormatDigits(double value) {
    String text = Double.toString(value);
    digits = text.toCharArray();
    int exponent = text.indexOf('E');
    int end = exponent < 0 ? digits.length : exponent;
    point = text.indexOf('.') + (exponent < 0 ? 0 : Integer.parseInt(text.substring(exponent + 1)));
    for (int at = 0; at < end; at++) {
      char digit = digits[at];
      if (digit == '0' && count == 0) {
        point--;
      } else if (digit != '.') {
        digits[count++] = digit;
      }
    }
    if (count == 0) {
      point = 1;
    }
  }

  private void round(long kept) {
    if (kept >= count) {
      return;
    }
    boolean up = kept >= 0 && digits[(int) kept] >= '5';
    count = kept < 0 ? 0 : (int) kept;
    if (!up) {
      return;
    }
    while (count > 0 && digits[count - 1] == '9') {
      count--;
    }
    if (count == 0) {
      digits[count++] = '1';
      point++;
    } else {
      digits[count - 1]++;
    }
  }

  /** Lays out the digits with so many, perhaps fewer than none, before the point. */
  private String layOut(int whole, int decimals, boolean keepsPoint) {
    int before = whole < 1 ? 1 : whole;
    char[] text = new char[before + (decimals > 0 || keepsPoint ? 1 + decimals : 0)];
    for (int at = 0, from = whole - before; at < text.length; at++) {
      if (at == before) {
        text[at] = '.';
      } else {
        text[at] = from >= 0 && from < count ? digits[from] : '0';
        from++;
      }
    }
    return new String(text);
  }

  String plain(int decimals, boolean keepsPoint) {
    round((long) point + decimals);
    return layOut(point, decimals, keepsPoint);
  }

  String scientific(int decimals, boolean keepsPoint) {
    round(1L + decimals);
    int size = Math.abs(point - 1);
    return layOut(1, decimals, keepsPoint) + (point < 1 ? "e-" : "e+") + (size < 10 ? "0" : "")
        + size;
  }

  String general(int significant) {
    round(significant);
    return point > -4 && point <= significant ? plain(significant - point, false)
                                              : scientific(significant - 1, false);
  }

  /** As Double.toHexString without its "0x", rounded half to even to at most so many places. */
  static String hexadecimal(double value, int precision) {
    if (precision < 0) {
      return Double.toHexString(value).substring(2);
    }
    int places = Math.max(precision, 1);
    int exponent = 0;
    if (places < 13 && value != 0) {
      // Rounding is done near 1, where nothing is subnormal and nothing overflows.
      for (; value < 1; value *= 2) {
        exponent--;
      }
      for (; value >= 2; value /= 2) {
        exponent++;
      }
      long bits = Double.doubleToRawLongBits(value);
      long unit = 1L << 52 - 4 * places;
      value = Double.longBitsToDouble(bits + (unit >> 1) - ((bits & unit) == 0 ? 1 : 0) & -unit);
    }
    String text = Double.toHexString(value);
    int mark = text.indexOf('p');
    return text.substring(2, mark + 1) + (exponent + Integer.parseInt(text.substring(mark + 1)));
  }
}
