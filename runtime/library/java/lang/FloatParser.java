package java.lang;

/** Reads a floating-point literal, correctly rounded. */
final class FloatParser {
  /** No halfway point between two doubles has more digits, so later ones only break ties. */
  private static final int MOST_DIGITS = 770;

  private static final long ROOM_FOR_A_DIGIT = 1L << 59;
  private static final long HUGE_EXPONENT = 1L << 40;

  private final String text;
  private int at;
  private boolean negative;
  private int radix = 10;

  /** The magnitude is about leading * 10^exponent, or leading * 2^exponent if it is hexadecimal. */
  private long leading;

  private long exponent;

  /** Where the digits start that did not fit in leading, and where all end. */
  private int restStart, restEnd;

  private boolean restIsZero = true;

  private FloatParser(String text) {
    this.text = text.trim();
  }

  static double parseDouble(String text) {
    return new FloatParser(text).parse(false);
  }

  static float parseFloat(String text) {
    return (float) new FloatParser(text).parse(true);
  }

  private double parse(boolean single) {
    if (text.length() == 0) {
      throw new NumberFormatException("empty String");
    }
    negative = readSign();
    double magnitude;
    if (peek() > '9' && (isRest("NaN") || isRest("Infinity"))) {
      magnitude = peek() == 'N' ? Double.NaN : Double.POSITIVE_INFINITY;
    } else {
      readSignificand();
      readExponent();
      magnitude = radix == 16 ? round(leading | (restIsZero ? 0 : 1), exponent, single)
                              : decimalValue(single);
    }
    return negative && magnitude == magnitude ? -magnitude : magnitude;
  }

  private boolean isRest(String word) {
    return text.length() - at == word.length() && text.endsWith(word);
  }

  private int peek() {
    return at < text.length() ? text.charAt(at) : -1;
  }

  private boolean readSign() {
    int sign = peek();
    at += sign == '-' || sign == '+' ? 1 : 0;
    return sign == '-';
  }

  private void readSignificand() {
    String source = text;
    int length = source.length();
    if (at + 1 < length && source.charAt(at) == '0' && (source.charAt(at + 1) | 32) == 'x') {
      radix = 16;
      at += 2;
    }
    int index = at;
    int point = -1;
    int places = 0;
    long value = 0;
    for (; index < length; index++) {
      int digit = source.charAt(index) - '0';
      if (digit == '.' - '0') {
        if (point >= 0) {
          throw new NumberFormatException("multiple points");
        }
        point = index;
        continue;
      }
      if (digit < 0 || digit > 9) {
        digit = source.charAt(index) > 'f' ? -1 : Character.digit(source.charAt(index), radix);
        if (digit < 0) {
          break;
        }
      }
      if (value < ROOM_FOR_A_DIGIT) {
        value = value * radix + digit;
        places -= point < 0 ? 0 : 1;
      } else {
        restStart = restStart == 0 ? index : restStart;
        restIsZero &= digit == 0;
        places += point < 0 ? 1 : 0;
      }
    }
    if (index - at == (point < 0 ? 0 : 1)) {
      throw malformed();
    }
    leading = value;
    exponent = radix == 16 ? 4L * places : places;
    at = index;
    restEnd = index;
  }

  private void readExponent() {
    if ((peek() | 32) == (radix == 16 ? 'p' : 'e')) {
      at++;
      boolean below = readSign();
      int start = at;
      long written = 0;
      for (int unit = peek(); unit >= '0' && unit <= '9'; unit = peek()) {
        written = Math.min(written * 10 + unit - '0', HUGE_EXPONENT);
        at++;
      }
      if (at == start) {
        throw malformed();
      }
      exponent += below ? -written : written;
    } else if (radix == 16) {
      throw malformed();
    }
    if (at < text.length() && (at + 1 < text.length() || "fFdD".indexOf(peek()) < 0)) {
      throw malformed();
    }
  }

  private NumberFormatException malformed() {
    return IntegerParser.malformed(text, 10);
  }

  private double decimalValue(boolean single) {
    if (leading == 0 || exponent < -350) {
      return 0;
    }
    if (exponent > 310) {
      return Double.POSITIVE_INFINITY;
    }
    int tens = (int) exponent;
    // Both operands are exact in the type, so there is one rounding. Rounding a quotient or a
    // product of floats to a double first changes nothing.
    if (single ? leading <= 1 << 24 && Math.abs(tens) <= 10
               : leading <= 1L << 53 && Math.abs(tens) <= 22) {
      double power = (double) Natural.powerOfFive(Math.abs(tens)) * (1 << Math.abs(tens));
      return tens < 0 ? leading / power : leading * power;
    }
    int extra = restIsZero ? 0 : Math.min(restEnd - restStart, MOST_DIGITS + 1);
    Natural number = new Natural(leading, 128 + 4 * extra + 3 * Math.abs(tens));
    tens -= restIsZero ? 0 : appendRest(number);
    // Scales to between 59 and 62 bits. 2378 / 2^10 is close to the logarithm of 5 to base 2.
    int twos = 60 - number.bitLength() - (tens * 2378 >> 10);
    return round(number.scale(twos, tens), tens - twos, single);
  }

  /** Returns how many digits it added. */
  private int appendRest(Natural number) {
    int count = 0;
    for (int index = restStart; index < restEnd && count <= MOST_DIGITS; index++) {
      int digit = text.charAt(index) - '0';
      if (digit > 0 || digit == 0 && count < MOST_DIGITS) {
        number.multiplyAdd(10, digit);
        count++;
      }
    }
    return count;
  }

  /** The float or double nearest to significand * 2^twos; ties go to the even one. */
  static double round(long significand, long twos, boolean single) {
    int precision = single ? Float.PRECISION : Double.PRECISION;
    int least = (single ? Float.MIN_EXPONENT : Double.MIN_EXPONENT) - (precision - 1);
    long top = twos + 64 - Long.numberOfLeadingZeros(significand);
    if (significand == 0 || top < least) {
      return 0;
    }
    if (top > 1 + (single ? Float.MAX_EXPONENT : Double.MAX_EXPONENT)) {
      return Double.POSITIVE_INFINITY;
    }
    long lastPlace = Math.max(top - precision, least);
    int dropped = (int) (lastPlace - twos);
    long kept = dropped <= 0 ? significand << -dropped : significand >>> dropped;
    if (dropped > 0 && significand - (kept << dropped) > (1L << dropped - 1) - (kept & 1)) {
      kept++;
    }
    // The hidden bit, and any carry out of it, count into the exponent's field.
    long bits = (lastPlace - least << precision - 1) + kept;
    return single ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }
}
