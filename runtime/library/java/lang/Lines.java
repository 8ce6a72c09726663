package java.lang;

/** White space, indentation and escapes, as in text blocks. */
final class Lines {
  private Lines() {}

  static int firstVisible(char[] chars) {
    int at = 0;
    while (at < chars.length && Character.isWhitespace(chars[at])) {
      at++;
    }
    return at;
  }

  static int visibleEnd(char[] chars) {
    int end = chars.length;
    while (end > 0 && Character.isWhitespace(chars[end - 1])) {
      end--;
    }
    return end;
  }

  /** What follows the last line break is a line too, even if it is empty. */
  private static String[] split(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
  }

  static String indent(String text, int spaces) {
    String[] lines = split(text);
    int count = lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0);
    StringBuilder result = new StringBuilder();
    for (int index = 0; index < count; index++) {
      String line = lines[index];
      int removed = (int) Math.min(Math.max(-(long) spaces, 0), firstVisible(line.value));
      result.repeat(' ', Math.max(spaces, 0)).append(line, removed, line.length()).append('\n');
    }
    return result.toString();
  }

  static String stripIndent(String text) {
    String[] lines = split(text);
    int common = firstVisible(lines[lines.length - 1].value);
    for (String line : lines) {
      common = line.isBlank() ? common : Math.min(common, firstVisible(line.value));
    }
    for (int index = 0; index < lines.length; index++) {
      lines[index] = lines[index].isBlank() ? "" : lines[index].substring(common).stripTrailing();
    }
    return String.join("\n", lines);
  }

  static String translateEscapes(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int at = 0; at < text.length();) {
      if (text.charAt(at) == '\\') {
        at = translateEscape(text, at + 1, result);
      } else {
        result.append(text.charAt(at++));
      }
    }
    return result.toString();
  }

  /** Starts after the backslash, and returns where the escape ends. */
  private static int translateEscape(String text, int start, StringBuilder result) {
    int at = start;
    int octal = 0;
    for (; at < Math.min(start + 3, text.length()) && octal < 040; at++) {
      int digit = text.charAt(at) - '0';
      if (digit < 0 || digit > 7) {
        break;
      }
      octal = 8 * octal + digit;
    }
    if (at > start) {
      result.append((char) octal);
      return at;
    }
    char letter = at < text.length() ? text.charAt(at) : 0;
    int known = "bfnrst'\"\\".indexOf(letter);
    if (known >= 0) {
      result.append("\b\f\n\r \t'\"\\".charAt(known));
    } else if (letter != '\n' && letter != '\r') {
      String code = Digits.unsigned(0x10000 + letter, 16).substring(1).toUpperCase();
      throw new IllegalArgumentException("Invalid escape sequence: \\" + letter + " \\\\u" + code);
    }
    return text.startsWith("\r\n", at) ? at + 2 : at + 1;
  }
}
