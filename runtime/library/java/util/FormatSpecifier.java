package java.util;

/** One {@code %[index$][flags][width][.precision]conversion} of a format, parsed and checked. */
final class FormatSpecifier {
  /** Bit n of the flags is character n here. No format can spell the second. */
  private static final String FLAGS = "-^#+ 0,(<";
  static final int LEFT = 1, UPPER = 2, ALTERNATE = 4, PLUS = 8, SPACE = 16, ZEROS = 32,
                   GROUPS = 64, PARENTHESES = 128, PREVIOUS = 256;
  static final int SIGNS = PLUS | SPACE | PARENTHESES;

  final int start;
  int end;
  int index;
  int flags;
  int width = -1;
  int precision = -1;

  /** In lower case. */
  char conversion;
  FormatSpecifier next;

  /** A fault anywhere in a format is found before anything is printed. Null if there is none. */
  static FormatSpecifier parseAll(String format) {
    FormatSpecifier first = null;
    FormatSpecifier last = null;
    for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', last.end)) {
      FormatSpecifier field = new FormatSpecifier(format, at);
      last = last == null ? (first = field) : (last.next = field);
    }
    return first;
  }

  private FormatSpecifier(String format, int start) {
    this.start = start;
    int at = start + 1;
    char letter = charAt(format, at);
    if (letter < 'A' && letter != '%') {
      at = parseOptions(format, at);
      letter = format.charAt(at);
    }
    end = at + 1;
    conversion = letter;
    if (letter >= 'A' && letter <= 'Z' && "BHSCXEGA".indexOf(letter) >= 0) {
      conversion += 'a' - 'A';
      flags |= UPPER;
    }
    check();
  }

  private static char charAt(String format, int at) {
    return at < format.length() ? format.charAt(at) : 0;
  }

  private static int skipDigits(String format, int at) {
    for (int length = format.length(); at < length && (char) (format.charAt(at) - '0') < 10;) {
      at++;
    }
    return at;
  }

  /** Integer.MIN_VALUE if the number is too large. */
  private static int number(String format, int from, int to) {
    long value = 0;
    for (; from < to && value <= Integer.MAX_VALUE; from++) {
      value = 10 * value + format.charAt(from) - '0';
    }
    return value > Integer.MAX_VALUE ? Integer.MIN_VALUE : (int) value;
  }

  /** Returns where the conversion is. The form is checked whole before any value is. */
  private int parseOptions(String format, int first) {
    int dollar = skipDigits(format, first);
    int flagsFrom = dollar > first && charAt(format, dollar) == '$' ? dollar + 1 : first;
    int widthFrom = flagsFrom;
    int repeated = 0;
    for (int bit; (bit = FLAGS.indexOf(charAt(format, widthFrom))) >= 0 && 1 << bit != UPPER;
        widthFrom++) {
      repeated = repeated != 0 ? repeated : flags & 1 << bit;
      flags |= 1 << bit;
    }
    int dot = skipDigits(format, widthFrom);
    int last = charAt(format, dot) == '.' ? skipDigits(format, dot + 1) : dot;
    char letter = charAt(format, last);
    if (last == dot + 1 || letter != '%' && (char) ((letter | 32) - 'a') >= 26) {
      throw new UnknownFormatConversionException(
          first == format.length() ? "%" : format.substring(first, first + 1));
    }
    if (flagsFrom > first && (index = number(format, first, dollar)) <= 0) {
      throw new IllegalFormatArgumentIndexException(index);
    }
    if (repeated != 0) {
      throw new DuplicateFormatFlagsException(spelled(repeated));
    }
    if (dot > widthFrom && (width = number(format, widthFrom, dot)) < 0) {
      throw new IllegalFormatWidthException(width);
    }
    if (last > dot && (precision = number(format, dot + 1, last)) < 0) {
      throw new IllegalFormatPrecisionException(precision);
    }
    return last;
  }

  private void check() {
    switch (conversion) {
      case 'b':
      case 'h':
      case 's':
        forbid(conversion == 's' ? 0 : ALTERNATE);
        needWidthFor(LEFT);
        forbid(SIGNS | ZEROS | GROUPS);
        break;
      case 'c':
        forbidPrecision();
        forbid(ALTERNATE | SIGNS | ZEROS | GROUPS);
        needWidthFor(LEFT);
        break;
      case 'd':
      case 'o':
      case 'x':
        checkNumberFlags();
        forbidPrecision();
        forbid(conversion == 'd' ? ALTERNATE : GROUPS);
        break;
      case 'e':
      case 'f':
      case 'g':
      case 'a':
        checkNumberFlags();
        forbid(conversion == 'f'    ? 0
                : conversion == 'e' ? GROUPS
                : conversion == 'g' ? ALTERNATE
                                    : PARENTHESES | GROUPS);
        break;
      case '%':
      case 'n':
        checkWithoutArgument();
        break;
      default:
        throw new UnknownFormatConversionException(String.valueOf(conversion));
    }
  }

  private void checkWithoutArgument() {
    forbidPrecision();
    if (conversion == 'n' && width >= 0) {
      throw new IllegalFormatWidthException(width);
    }
    if (flags != 0 && (conversion == 'n' || flags != LEFT)) {
      throw new IllegalFormatFlagsException(spelled(flags));
    }
    needWidthFor(LEFT);
  }

  private void checkNumberFlags() {
    if (flags == 0) {
      return;
    }
    needWidthFor(LEFT | ZEROS);
    if ((~flags & (PLUS | SPACE)) == 0 || (~flags & (LEFT | ZEROS)) == 0) {
      throw new IllegalFormatFlagsException(spelled(flags));
    }
  }

  void forbid(int forbidden) {
    if ((flags & forbidden) != 0) {
      throw new FormatFlagsConversionMismatchException(spelled(flags & forbidden), conversion);
    }
  }

  private void forbidPrecision() {
    if (precision >= 0) {
      throw new IllegalFormatPrecisionException(precision);
    }
  }

  private void needWidthFor(int padding) {
    if (width < 0 && (flags & padding) != 0) {
      throw new MissingFormatWidthException(toString());
    }
  }

  private static String spelled(int flags) {
    StringBuilder text = new StringBuilder();
    for (int bit = 0; bit < FLAGS.length(); bit++) {
      if ((flags & 1 << bit) != 0) {
        text.append(FLAGS.charAt(bit));
      }
    }
    return text.toString();
  }

  public String toString() {
    return "%" + spelled(flags & ~UPPER) + (index > 0 && (flags & PREVIOUS) == 0 ? index + "$" : "")
        + (width < 0 ? "" : Integer.toString(width)) + (precision < 0 ? "" : "." + precision)
        + (char) ((flags & UPPER) == 0 ? conversion : conversion - 'a' + 'A');
  }
}
