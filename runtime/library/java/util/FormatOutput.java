package java.util;

/** Prints an argument as its specifier asks. */
final class FormatOutput {
  private FormatOutput() {}

  static void append(StringBuilder out, FormatSpecifier field, Object argument) {
    String text = convert(field, argument);
    if ((field.flags & FormatSpecifier.UPPER) != 0) {
      text = text.toUpperCase();
    }
    int padding = field.width - text.length();
    if (padding <= 0) {
      out.append(text);
    } else if ((field.flags & FormatSpecifier.LEFT) != 0) {
      out.append(text).append(" ".repeat(padding));
    } else {
      out.append(" ".repeat(padding)).append(text);
    }
  }

  private static String convert(FormatSpecifier field, Object argument) {
    switch (field.conversion) {
      case '%':
        return "%";
      case 'n':
        return "\n";
      case 's':
        field.forbid(FormatSpecifier.ALTERNATE);
        String text = argument == null ? null : argument.toString();
        return clipped(field, text == null ? "null" : text);
      case 'b':
        return clipped(field,
            argument instanceof Boolean ? argument.toString()
                : argument == null      ? "false"
                                        : "true");
      default:
        return argument == null ? clipped(field, "null") : convertValue(field, argument);
    }
  }

  private static String convertValue(FormatSpecifier field, Object argument) {
    switch (field.conversion) {
      case 'h':
        return clipped(field, Integer.toHexString(argument.hashCode()));
      case 'c':
        return argument instanceof Character ? argument.toString() : character(field, argument);
      case 'd':
      case 'o':
      case 'x':
        return integer(field, argument);
      default:
        if (!(argument instanceof Double || argument instanceof Float)) {
          throw unfit(field, argument);
        }
        return floating(field, ((Number) argument).doubleValue());
    }
  }

  private static RuntimeException unfit(FormatSpecifier field, Object argument) {
    return new IllegalFormatConversionException(field.conversion, argument.getClass());
  }

  private static String clipped(FormatSpecifier field, String text) {
    return field.precision >= 0 && field.precision < text.length()
        ? text.substring(0, field.precision)
        : text;
  }

  private static int bitsOf(FormatSpecifier field, Object argument) {
    int bits = argument instanceof Integer ? 32
        : argument instanceof Long         ? 64
        : argument instanceof Short        ? 16
        : argument instanceof Byte         ? 8
                                           : 0;
    if (bits == 0 || bits == 64 && field.conversion == 'c') {
      throw unfit(field, argument);
    }
    return bits;
  }

  private static String character(FormatSpecifier field, Object argument) {
    bitsOf(field, argument);
    int point = ((Number) argument).intValue();
    if (!Character.isValidCodePoint(point)) {
      throw new IllegalFormatCodePointException(point);
    }
    return new String(Character.toChars(point));
  }

  private static String integer(FormatSpecifier field, Object argument) {
    int bits = bitsOf(field, argument);
    long value = ((Number) argument).longValue();
    if (field.conversion == 'd') {
      String digits = Long.toString(value);
      return field.flags <= FormatSpecifier.LEFT
          ? digits
          : signed(field, value < 0, "", value < 0 ? digits.substring(1) : digits);
    }
    field.forbid(FormatSpecifier.SIGNS);
    value &= -1L >>> 64 - bits;
    boolean hex = field.conversion == 'x';
    String prefix = (field.flags & FormatSpecifier.ALTERNATE) == 0 ? "" : hex ? "0x" : "0";
    return signed(field, false, prefix, hex ? Long.toHexString(value) : Long.toOctalString(value));
  }

  private static String floating(FormatSpecifier field, double value) {
    if (value != value) {
      return "NaN";
    }
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    double size = negative ? -value : value;
    if (size > Double.MAX_VALUE) {
      return sign(field, negative) + "Infinity" + closing(field, negative);
    }
    if (field.conversion == 'a') {
      return hexadecimal(field, negative, size);
    }
    boolean keepsPoint = (field.flags & FormatSpecifier.ALTERNATE) != 0;
    int precision = field.precision < 0 ? 6 : field.precision;
    FormatDigits digits = new FormatDigits(size);
    String text = field.conversion == 'f' ? digits.plain(precision, keepsPoint)
        : field.conversion == 'e'         ? digits.scientific(precision, keepsPoint)
                                          : digits.general(Math.max(precision, 1));
    return signed(field, negative, "", text);
  }

  /** The JDK counts its leading zeros before it adds those that a precision asks for. */
  private static String hexadecimal(FormatSpecifier field, boolean negative, double size) {
    String digits = FormatDigits.hexadecimal(size, field.precision);
    String text = signed(field, negative, "0x", digits);
    int mark = text.indexOf('p');
    int places = mark - text.indexOf('.') - 1;
    return text.substring(0, mark) + "0".repeat(Math.max(field.precision - places, 0))
        + text.substring(mark);
  }

  private static String sign(FormatSpecifier field, boolean negative) {
    if (negative) {
      return (field.flags & FormatSpecifier.PARENTHESES) != 0 ? "(" : "-";
    }
    return (field.flags & FormatSpecifier.PLUS) != 0 ? "+"
        : (field.flags & FormatSpecifier.SPACE) != 0 ? " "
                                                     : "";
  }

  private static String closing(FormatSpecifier field, boolean negative) {
    return negative && (field.flags & FormatSpecifier.PARENTHESES) != 0 ? ")" : "";
  }

  /** Adds the sign, the prefix, any leading zeros and any commas. */
  private static String signed(
      FormatSpecifier field, boolean negative, String prefix, String digits) {
    if (field.flags <= FormatSpecifier.LEFT && !negative && prefix.isEmpty()) {
      return digits;
    }
    if ((field.flags & FormatSpecifier.GROUPS) != 0) {
      digits = grouped(digits);
    }
    StringBuilder text = new StringBuilder(sign(field, negative)).append(prefix);
    String closing = closing(field, negative);
    int zeros = field.width - text.length() - digits.length() - closing.length();
    if (zeros > 0 && (field.flags & FormatSpecifier.ZEROS) != 0) {
      text.append("0".repeat(zeros));
    }
    return text.append(digits).append(closing).toString();
  }

  private static String grouped(String number) {
    int whole = 0;
    while (whole < number.length() && (char) (number.charAt(whole) - '0') < 10) {
      whole++;
    }
    StringBuilder text = new StringBuilder(number);
    for (int at = whole - 3; at > 0; at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }
}
