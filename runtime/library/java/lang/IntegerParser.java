package java.lang;

/** Parses integers of every width. Each method is told the greatest value of its type. */
final class IntegerParser {
  /** Below this, one more digit of any radix cannot overflow. */
  private static final long SAFE = Long.MAX_VALUE / (Character.MAX_RADIX + 1);

  private IntegerParser() {}

  static long parse(String text, int radix, long most) {
    if (text == null || radix != 10 || text.length() == 0) {
      checkArguments(text, radix);
    }
    int length = text.length();
    char sign = text.charAt(0);
    int at = length > 1 && (sign == '-' || sign == '+') ? 1 : 0;
    long magnitude = 0;
    for (; at < length; at++) {
      int digit = text.charAt(at) - '0';
      if (digit < 0 || digit > 9) {
        digit = Character.digit(text.charAt(at), radix);
      }
      if (digit < 0 || digit >= radix
          || (magnitude >= SAFE || magnitude < 0) && passes(magnitude, radix, digit, most + 1)) {
        throw malformed(text, radix);
      }
      magnitude = magnitude * radix + digit;
    }
    long value = sign == '-' ? -magnitude : magnitude;
    if (value > most || value < -most - 1 || value < 0 && sign != '-') {
      throw malformed(text, radix);
    }
    return value;
  }

  /** Whether one more digit takes a magnitude past a limit. Both are unsigned. */
  private static boolean passes(long magnitude, int radix, int digit, long limit) {
    return Long.compareUnsigned(magnitude, Long.divideUnsigned(limit - digit, radix)) > 0;
  }

  static long parseUnsigned(String text, int radix, long most) {
    checkArguments(text, radix);
    if (text.charAt(0) == '-') {
      throw new NumberFormatException(
          "Illegal leading minus sign on unsigned string " + text + ".");
    }
    long magnitude = 0;
    for (int at = text.length() > 1 && text.charAt(0) == '+' ? 1 : 0; at < text.length(); at++) {
      int digit = Character.digit(text.charAt(at), radix);
      if (digit < 0) {
        throw malformed(text, radix);
      }
      if (passes(magnitude, radix, digit, most)) {
        throw new NumberFormatException("String value " + text + " exceeds range of unsigned "
            + (most < 0 ? "long." : "int."));
      }
      magnitude = magnitude * radix + digit;
    }
    return magnitude;
  }

  static long parseRange(CharSequence whole, int from, int to, int radix, long most) {
    Bounds.checkPlainRange(from, to, whole.length());
    String text = whole.subSequence(from, to).toString();
    checkArguments(text, radix);
    try {
      return parse(text, radix, most);
    } catch (NumberFormatException failure) {
      throw new NumberFormatException(
          "Error at index " + firstFault(text, radix, most) + " in: \"" + text + "\"");
    }
  }

  private static int firstFault(String text, int radix, long most) {
    boolean negative = text.charAt(0) == '-';
    int at = negative || text.charAt(0) == '+' ? 1 : 0;
    for (long magnitude = 0; at < text.length(); at++) {
      int digit = Character.digit(text.charAt(at), radix);
      if (digit < 0 || passes(magnitude, radix, digit, negative ? most + 1 : most)) {
        break;
      }
      magnitude = magnitude * radix + digit;
    }
    return at;
  }

  static int parseNarrow(String text, int radix, int most) {
    int value = Integer.parseInt(text, radix);
    if (value > most || value < -most - 1) {
      throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }
    return value;
  }

  static long decode(String text, long most) {
    if (text.isEmpty()) {
      throw new NumberFormatException("Zero length string");
    }
    boolean negative = text.charAt(0) == '-';
    int at = negative || text.charAt(0) == '+' ? 1 : 0;
    int radix = 10;
    if (text.startsWith("0x", at) || text.startsWith("0X", at) || text.startsWith("#", at)) {
      radix = 16;
      at += text.charAt(at) == '#' ? 1 : 2;
    } else if (text.startsWith("0", at) && at + 1 < text.length()) {
      radix = 8;
      at++;
    }
    if (text.startsWith("-", at) || text.startsWith("+", at)) {
      throw new NumberFormatException("Sign character in wrong position");
    }
    return parse((negative ? "-" : "") + text.substring(at), radix, most);
  }

  static int decodeNarrow(String text, int most) {
    long value = decode(text, Integer.MAX_VALUE);
    if (value > most || value < -most - 1) {
      throw new NumberFormatException("Value " + value + " out of range from input " + text);
    }
    return (int) value;
  }

  private static void checkArguments(String text, int radix) {
    if (text == null) {
      throw new NumberFormatException("Cannot parse null string");
    }
    if (radix < Character.MIN_RADIX) {
      throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
    }
    if (radix > Character.MAX_RADIX) {
      throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
    }
    if (text.isEmpty()) {
      throw malformed(text, radix);
    }
  }

  static NumberFormatException malformed(String text, int radix) {
    return new NumberFormatException(
        "For input string: \"" + text + (radix == 10 ? "\"" : "\" under radix " + radix));
  }
}
