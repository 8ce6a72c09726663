package java.lang;

import java.io.Serializable;

/** Knows Latin-1 by itself, and asks Unicode, with its tables, about the rest. */
public final class Character
    implements Serializable, Comparable<Character>, LazyFields.OfCharacter {
  public static final int MIN_RADIX = 2, MAX_RADIX = 36;
  public static final char MIN_VALUE = 0, MAX_VALUE = 0xFFFF;
  public static final int SIZE = 16, BYTES = 2;
  public static final char MIN_HIGH_SURROGATE = 0xD800, MAX_HIGH_SURROGATE = 0xDBFF;
  public static final char MIN_LOW_SURROGATE = 0xDC00, MAX_LOW_SURROGATE = 0xDFFF;
  public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE, MAX_SURROGATE = MAX_LOW_SURROGATE;
  public static final int MIN_CODE_POINT = 0, MAX_CODE_POINT = 0x10FFFF;
  public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;

  public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2,
      TITLECASE_LETTER = 3, MODIFIER_LETTER = 4, OTHER_LETTER = 5, NON_SPACING_MARK = 6,
      ENCLOSING_MARK = 7, COMBINING_SPACING_MARK = 8, DECIMAL_DIGIT_NUMBER = 9, LETTER_NUMBER = 10,
      OTHER_NUMBER = 11, SPACE_SEPARATOR = 12, LINE_SEPARATOR = 13, PARAGRAPH_SEPARATOR = 14,
      CONTROL = 15, FORMAT = 16, PRIVATE_USE = 18, SURROGATE = 19, DASH_PUNCTUATION = 20,
      START_PUNCTUATION = 21, END_PUNCTUATION = 22, CONNECTOR_PUNCTUATION = 23,
      OTHER_PUNCTUATION = 24, MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26, MODIFIER_SYMBOL = 27,
      OTHER_SYMBOL = 28, INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30;

  private static final int ASCII = 0x80;
  private static final int LATIN_1 = 0x100;
  private static final int CASE_BIT = 0x20;

  /** The boxes of ASCII, each made when it is first needed. */
  private static Character[] cache;

  private final char value;

  public Character(char value) {
    this.value = value;
  }

  public static Character valueOf(char value) {
    if (value >= ASCII) {
      return new Character(value);
    }
    Character[] boxes = cache;
    Character box = boxes == null ? null : boxes[value];
    return box != null ? box : cached(value);
  }

  private static synchronized Character cached(char value) {
    if (cache == null) {
      cache = new Character[ASCII];
    }
    if (cache[value] == null) {
      cache[value] = new Character(value);
    }
    return cache[value];
  }

  public char charValue() {
    return value;
  }

  @Override
  public int hashCode() {
    return value;
  }

  public static int hashCode(char value) {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Character && value == ((Character) other).value;
  }

  @Override
  public int compareTo(Character other) {
    return value - other.value;
  }

  public static int compare(char x, char y) {
    return x - y;
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(char unit) {
    return String.valueOf(unit);
  }

  public static String toString(int point) {
    return new String(toChars(point), null);
  }

  public static char reverseBytes(char unit) {
    return (char) (unit << 8 | unit >> 8);
  }

  public static boolean isValidCodePoint(int point) {
    return point >= 0 && point <= MAX_CODE_POINT;
  }

  public static boolean isBmpCodePoint(int point) {
    return point == (char) point;
  }

  public static boolean isSupplementaryCodePoint(int point) {
    return point > MAX_VALUE && point <= MAX_CODE_POINT;
  }

  public static boolean isHighSurrogate(char unit) {
    return (unit & 0xFC00) == MIN_HIGH_SURROGATE;
  }

  public static boolean isLowSurrogate(char unit) {
    return (unit & 0xFC00) == MIN_LOW_SURROGATE;
  }

  public static boolean isSurrogate(char unit) {
    return (unit & 0xF800) == MIN_SURROGATE;
  }

  public static boolean isSurrogatePair(char high, char low) {
    return (high & 0xFC00) == MIN_HIGH_SURROGATE && (low & 0xFC00) == MIN_LOW_SURROGATE;
  }

  public static int charCount(int point) {
    return point > MAX_VALUE ? 2 : 1;
  }

  public static int toCodePoint(char high, char low) {
    return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << 10) + low
        - MIN_LOW_SURROGATE;
  }

  public static char highSurrogate(int point) {
    return (char) (MIN_HIGH_SURROGATE + (point - MIN_SUPPLEMENTARY_CODE_POINT >> 10));
  }

  public static char lowSurrogate(int point) {
    return (char) (MIN_LOW_SURROGATE | point & 0x3FF);
  }

  public static char[] toChars(int point) {
    char[] chars = new char[charCount(point)];
    toChars(point, chars, 0);
    return chars;
  }

  public static int toChars(int point, char[] chars, int at) {
    if (!isValidCodePoint(point)) {
      throw new IllegalArgumentException(
          "Not a valid Unicode code point: 0x" + Integer.toHexString(point).toUpperCase());
    }
    if (point <= MAX_VALUE) {
      chars[at] = (char) point;
      return 1;
    }
    chars[at + 1] = lowSurrogate(point);
    chars[at] = highSurrogate(point);
    return 2;
  }

  public static int codePointAt(CharSequence text, int index) {
    char unit = text.charAt(index);
    return unit >= MIN_SURROGATE && index + 1 < text.length()
            && isSurrogatePair(unit, text.charAt(index + 1))
        ? toCodePoint(unit, text.charAt(index + 1))
        : unit;
  }

  public static int codePointAt(char[] chars, int index) {
    char unit = chars[index];
    return index + 1 < chars.length && isSurrogatePair(unit, chars[index + 1])
        ? toCodePoint(unit, chars[index + 1])
        : unit;
  }

  public static int codePointBefore(CharSequence text, int index) {
    char unit = text.charAt(index - 1);
    return unit >= MIN_SURROGATE && index > 1 && isSurrogatePair(text.charAt(index - 2), unit)
        ? toCodePoint(text.charAt(index - 2), unit)
        : unit;
  }

  public static int codePointBefore(char[] chars, int index) {
    return codePointBefore(new String(chars, null), index);
  }

  public static int codePointCount(CharSequence text, int from, int to) {
    Bounds.checkPlainRange(from, to, text.length());
    int count = 0;
    for (int at = from; at < to; at += charCount(codePointAt(text, at))) {
      count++;
    }
    return count;
  }

  public static int offsetByCodePoints(CharSequence text, int index, int offset) {
    int at = index;
    int rest = offset;
    for (; rest > 0 && at >= 0 && at < text.length(); rest--) {
      at += charCount(codePointAt(text, at));
    }
    for (; rest < 0 && at > 0 && at <= text.length(); rest++) {
      at -= charCount(codePointBefore(text, at));
    }
    if (rest != 0 || at < 0 || at > text.length()) {
      throw new IndexOutOfBoundsException();
    }
    return at;
  }

  public static boolean isDigit(char unit) {
    return unit < LATIN_1 ? unit <= '9' && unit >= '0' : isDigit((int) unit);
  }

  public static boolean isDigit(int point) {
    return point < LATIN_1 ? point <= '9' && point >= '0' : getType(point) == DECIMAL_DIGIT_NUMBER;
  }

  public static boolean isLetter(char unit) {
    return unit < ASCII ? (char) ((unit | CASE_BIT) - 'a') < 26 : isLetter((int) unit);
  }

  public static boolean isLetter(int point) {
    return point < LATIN_1 ? isLowerCase(point) || isUpperCase(point)
                           : Unicode.isIn(point, Unicode.LETTERS);
  }

  public static boolean isLetterOrDigit(char unit) {
    return unit < ASCII ? (char) ((unit | CASE_BIT) - 'a') < 26 || unit <= '9' && unit >= '0'
                        : isLetterOrDigit((int) unit);
  }

  public static boolean isLetterOrDigit(int point) {
    return isLetter(point) || isDigit(point);
  }

  public static boolean isAlphabetic(int point) {
    return point < LATIN_1 ? isLetter(point) : Unicode.isAlphabetic(point);
  }

  public static boolean isIdeographic(int point) {
    return point >= LATIN_1 && Unicode.isIdeographic(point);
  }

  public static boolean isLowerCase(char unit) {
    return unit < ASCII ? unit >= 'a' && unit <= 'z' : isLowerCase((int) unit);
  }

  public static boolean isLowerCase(int point) {
    if (point >= LATIN_1) {
      return Unicode.isLowerCase(point);
    }
    return point < ASCII
        ? point >= 'a' && point <= 'z'
        : point >= 0xDF && point != 0xF7 || point == 0xAA || point == 0xB5 || point == 0xBA;
  }

  public static boolean isUpperCase(char unit) {
    return unit < ASCII ? unit <= 'Z' && unit >= 'A' : isUpperCase((int) unit);
  }

  public static boolean isUpperCase(int point) {
    if (point >= LATIN_1) {
      return Unicode.isUpperCase(point);
    }
    return point <= 'Z' ? point >= 'A' : point >= 0xC0 && point <= 0xDE && point != 0xD7;
  }

  public static boolean isTitleCase(char unit) {
    return isTitleCase((int) unit);
  }

  public static boolean isTitleCase(int point) {
    return point >= LATIN_1 && getType(point) == TITLECASE_LETTER;
  }

  public static boolean isWhitespace(char unit) {
    return unit == ' ' || (unit < ' ' || unit >= LATIN_1) && isWhitespace((int) unit);
  }

  /** Spaces that forbid a line break are not white space. */
  public static boolean isWhitespace(int point) {
    return point <= ' ' ? point >= 0x1C || point >= '\t' && point <= '\r'
                        : point >= LATIN_1 && point != 0x2007 && point != 0x202F
            && isSpaceChar(point);
  }

  public static boolean isSpaceChar(char unit) {
    return isSpaceChar((int) unit);
  }

  public static boolean isSpaceChar(int point) {
    return point == ' ' || point == 0xA0 || point == 0x1680 || point >= 0x2000 && point <= 0x200A
        || point == 0x2028 || point == 0x2029 || point == 0x202F || point == 0x205F
        || point == 0x3000;
  }

  public static boolean isISOControl(char unit) {
    return isISOControl((int) unit);
  }

  public static boolean isISOControl(int point) {
    return point < ' ' ? point >= 0 : point >= 0x7F && point <= 0x9F;
  }

  public static boolean isDefined(char unit) {
    return isDefined((int) unit);
  }

  public static boolean isDefined(int point) {
    return getType(point) != UNASSIGNED;
  }

  public static boolean isJavaIdentifierStart(char unit) {
    return isJavaIdentifierStart((int) unit);
  }

  public static boolean isJavaIdentifierStart(int point) {
    return point < LATIN_1
        ? isLetter(point) || point == '_' || point == '$' || point >= 0xA2 && point <= 0xA5
        : Unicode.isIn(point, Unicode.IDENTIFIER_STARTS);
  }

  public static boolean isJavaIdentifierPart(char unit) {
    return isJavaIdentifierPart((int) unit);
  }

  public static boolean isJavaIdentifierPart(int point) {
    return point < LATIN_1
        ? isJavaIdentifierStart(point) || isDigit(point) || isIdentifierIgnorable(point)
        : Unicode.isIn(point, Unicode.IDENTIFIER_PARTS);
  }

  public static boolean isIdentifierIgnorable(char unit) {
    return isIdentifierIgnorable((int) unit);
  }

  public static boolean isIdentifierIgnorable(int point) {
    return point < LATIN_1 ? isISOControl(point) && !isWhitespace(point) || point == 0xAD
                           : getType(point) == FORMAT;
  }

  public static int getType(char unit) {
    return Unicode.category(unit);
  }

  public static int getType(int point) {
    return Unicode.category(point);
  }

  public static char toLowerCase(char unit) {
    if (unit >= ASCII) {
      return (char) toLowerCase((int) unit);
    }
    return unit <= 'Z' && unit >= 'A' ? (char) (unit + CASE_BIT) : unit;
  }

  public static int toLowerCase(int point) {
    if (point >= LATIN_1) {
      return Unicode.map(UnicodeTables.lowerCase(), point, point);
    }
    return isUpperCase(point) ? point + CASE_BIT : point;
  }

  public static char toUpperCase(char unit) {
    if (unit >= ASCII) {
      return (char) toUpperCase((int) unit);
    }
    return unit >= 'a' && unit <= 'z' ? (char) (unit - CASE_BIT) : unit;
  }

  /** The capitals of the micro sign and of y with diaeresis lie outside Latin-1. */
  public static int toUpperCase(int point) {
    if (point >= 0xFF || point == 0xB5) {
      return Unicode.map(UnicodeTables.upperCase(), point, point);
    }
    return point >= 'a' && isUpperCase(point - CASE_BIT) ? point - CASE_BIT : point;
  }

  public static char toTitleCase(char unit) {
    return (char) toTitleCase((int) unit);
  }

  public static int toTitleCase(int point) {
    int upper = toUpperCase(point);
    return point < LATIN_1 ? upper : Unicode.map(UnicodeTables.titleCase(), point, upper);
  }

  public static int digit(char unit, int radix) {
    return digit((int) unit, radix);
  }

  /** The digits are those of every script, and the Latin letters of both widths. */
  public static int digit(int point, int radix) {
    boolean known = point < ASCII || point >= 0xFF21 && point <= 0xFF5A || isDigit(point);
    int digit = known ? getNumericValue(point) : -1;
    return digit < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? digit : -1;
  }

  public static int getNumericValue(char unit) {
    return getNumericValue((int) unit);
  }

  public static int getNumericValue(int point) {
    if (point >= ASCII) {
      return Unicode.map(UnicodeTables.numbers(), point, -1);
    }
    int lower = point | CASE_BIT;
    return point <= '9' ? (point >= '0' ? point - '0' : -1)
                        : lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : -1;
  }

  public static char forDigit(int digit, int radix) {
    if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) {
      return 0;
    }
    return (char) (digit < 10 ? '0' + digit : 'a' - 10 + digit);
  }
}
