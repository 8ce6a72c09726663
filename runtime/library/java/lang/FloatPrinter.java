package java.lang;

/** Prints the shortest decimal, of two digits or more, that reads back as the same number. */
final class FloatPrinter {
  private static final long HIDDEN_BIT = 1L << 52;
  private static final int LEAST_DOUBLE_EXPONENT = -1074;
  private static final int LEAST_FLOAT_EXPONENT = -149;

  /** How many more bits a double's significand has than a float's. */
  private static final int EXTRA_BITS = 29;

  private FloatPrinter() {}

  /** A finite number's magnitude is significand * 2^exponent. */
  static long significand(double value) {
    long bits = Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
    return bits < HIDDEN_BIT ? bits : bits & HIDDEN_BIT - 1 | HIDDEN_BIT;
  }

  static int exponent(double value) {
    int biased = (int) (Double.doubleToRawLongBits(value) >> 52) & 0x7FF;
    return Math.max(biased - 1, 0) + LEAST_DOUBLE_EXPONENT;
  }

  static String decimal(double value) {
    if (value == 0 || value - value != 0) {
      return special(value, "0.0");
    }
    long significand = significand(value);
    int exponent = exponent(value);
    return shortest(value < 0, significand, exponent,
        significand == HIDDEN_BIT && exponent > LEAST_DOUBLE_EXPONENT);
  }

  static String decimal(float value) {
    if (value == 0 || value - value != 0) {
      return special(value, "0.0");
    }
    int wide = exponent(value);
    int exponent = Math.max(wide + EXTRA_BITS, LEAST_FLOAT_EXPONENT);
    long significand = significand(value) >> exponent - wide;
    return shortest(value < 0, significand, exponent,
        significand == HIDDEN_BIT >> EXTRA_BITS && exponent > LEAST_FLOAT_EXPONENT);
  }

  private static String special(double value, String zero) {
    if (value != value) {
      return "NaN";
    }
    String magnitude = value == 0 ? zero : "Infinity";
    return Double.doubleToRawLongBits(value) < 0 ? "-".concat(magnitude) : magnitude;
  }

  /** At the start of a binade, the neighbour below is half as far away as the one above. */
  private static String shortest(
      boolean negative, long significand, int twos, boolean startsBinade) {
    // The unit is 10^tens, such that neighbours lie 10 to 100 units apart. 315653 / 2^20 is log 2.
    int tens = (twos * 315_653 >> 20) - 1;
    // These three are in quarters of a unit.
    long exact = Natural.scale(4 * significand, twos - tens, -tens);
    long below = Natural.scale(4 * significand - (startsBinade ? 1 : 2), twos - tens, -tens);
    long above = Natural.scale(4 * significand + 2, twos - tens, -tens);
    // Halfway points read back as the even neighbour, so they are outside an odd one's range.
    long least = below + 3 + (significand & 1) >> 2;
    long most = above - (significand & 1) >> 2;
    long digits = exact >> 2;
    long unit = 4;
    while (digits >= 1_000_000 && (least + 9999) / 10_000 <= most / 10_000) {
      least = (least + 9999) / 10_000;
      most /= 10_000;
      digits /= 10_000;
      unit *= 10_000;
      tens += 4;
    }
    while (digits >= 100 && (least + 9) / 10 <= most / 10) {
      least = (least + 9) / 10;
      most /= 10;
      digits /= 10;
      unit *= 10;
      tens++;
    }
    if (exact - digits * unit + (digits & 1) > unit / 2) {
      digits++;
    }
    return format(negative, digits < least ? least : digits > most ? most : digits, tens);
  }

  private static String format(boolean negative, long digits, int tens) {
    for (; digits % 10 == 0; digits /= 10) {
      tens++;
    }
    int count = Digits.count(digits);
    int magnitude = count + tens - 1;
    boolean plain = magnitude >= -3 && magnitude < 7;
    int wanted = plain ? -tens : count - 1;
    // There is a digit on each side of the point.
    int after = Math.max(wanted, 1);
    int point = (negative ? 1 : 0) + Math.max(count - wanted, 1);
    int end = point + 1 + after;
    for (; wanted < after; wanted++) {
      digits *= 10;
      count++;
    }
    char[] chars = new char[plain ? end : end + 1 + Digits.count(magnitude)];
    Digits.put(digits, chars, end);
    for (int at = end - count - 1; at >= point; at--) {
      chars[at] = '0';
    }
    if (count > after) {
      System.arraycopy(chars, end - count, chars, end - count - 1, count - after);
    } else {
      chars[point - 1] = '0';
    }
    chars[point] = '.';
    if (negative) {
      chars[0] = '-';
    }
    if (!plain) {
      chars[end] = 'E';
      Digits.put(magnitude, chars, chars.length);
    }
    return new String(chars, null);
  }

  /** Below 2^leastExponent, the number is subnormal in its own type. */
  static String hexadecimal(double value, int leastExponent) {
    if (value == 0 || value - value != 0) {
      return special(value, "0x0.0p0");
    }
    int own = exponent(value) + 52;
    int shown = Math.max(own, leastExponent);
    long significand = significand(value) >> shown - own;
    // A leading 1 keeps the zeros: the digit before the point is the second of fifteen.
    String digits = Digits.unsigned(significand | 1L << 56, 16);
    int end = digits.length();
    while (end > 3 && digits.charAt(end - 1) == '0') {
      end--;
    }
    return (value < 0 ? "-0x" : "0x") + digits.charAt(1) + "." + digits.substring(2, end) + "p"
        + shown;
  }
}
