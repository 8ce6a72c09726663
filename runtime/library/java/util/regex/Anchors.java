package java.util.regex;

/** Tests of a position. Nothing outside the region from {@code from} to {@code to} is seen. */
final class Anchors {
  private Anchors() {}

  /** The kind is the anchor's last character, as written. */
  static boolean holds(int kind, int flags, String text, int from, int to, int at) {
    boolean lines = (flags & Pattern.MULTILINE) != 0;
    return switch (kind) {
      case 'A' -> at == from;
      case 'z' -> at == to;
      case '^' -> !lines ? at == from
          : at < to && (at == from || endsLine(text.charAt(at - 1), flags)
              && !isInBreak(text, at, flags));
      case '$', 'Z' -> at == to
          || endsLine(text.charAt(at), flags) && !isInBreak(text, at, flags)
              && (lines && kind == '$' || at + (isInBreak(text, at + 1, flags) ? 2 : 1) >= to);
      default -> isBoundary(flags, text, from, to, at) == (kind == 'b');
    };
  }

  static boolean endsLine(int point, int flags) {
    return point == '\n' || (flags & Pattern.UNIX_LINES) == 0
        && (point == '\r' || point == 0x85 || point == 0x2028 || point == 0x2029);
  }

  private static boolean isInBreak(String text, int at, int flags) {
    return (flags & Pattern.UNIX_LINES) == 0 && text.startsWith("\r\n", at - 1);
  }

  private static boolean isBoundary(int flags, String text, int from, int to, int at) {
    boolean before = at > from && isWord(Character.codePointBefore(text, at), flags, text, at);
    return before != (at < to && isWord(Character.codePointAt(text, at), flags, text, at));
  }

  /** An accent belongs to the word if the letter before it does. */
  private static boolean isWord(int point, int flags, String text, int at) {
    if (point < 128) {
      return point == '_' || Character.isLetterOrDigit((char) point);
    }
    if ((flags & Pattern.UNICODE_CHARACTER_CLASS) != 0) {
      return Wide.WORD.has(point);
    }
    int base = at;
    while (base > 0 && isAccent(text.charAt(base - 1))) {
      base--;
    }
    return isAccent(point) && base > 0 && Character.isLetterOrDigit(text.charAt(base - 1));
  }

  private static boolean isAccent(int point) {
    return point >= 0x300 && Character.getType(point) == Character.NON_SPACING_MARK;
  }

  private static final class Wide {
    static final CharSet WORD = NamedSets.unicode("WORD", false);
  }
}
