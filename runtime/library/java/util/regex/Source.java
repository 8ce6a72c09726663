package java.util.regex;

/** Reads a pattern's code points, escapes and character classes. */
final class Source {
  static final int END = -1;

  private final String original;

  /** The pattern with each \Q...\E spelt out. */
  private final String text;

  int at;
  int flags;

  Source(String pattern, int flags) {
    original = pattern;
    text = (flags & Pattern.LITERAL) != 0 ? escaped(pattern) : unquoted(pattern);
    setFlags(flags);
  }

  void setFlags(int wanted) {
    boolean wide = (wanted & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    flags = wide ? wanted | Pattern.UNICODE_CASE : wanted;
  }

  private static String escaped(String literal) {
    StringBuilder result = new StringBuilder();
    for (int index = 0; index < literal.length(); index++) {
      char unit = literal.charAt(index);
      if (unit < 128 && !Character.isLetter(unit)) {
        // A bare digit could join an escape before it.
        result.append(Character.isDigit(unit) ? "\\x3" : "\\");
      }
      result.append(unit);
    }
    return result.toString();
  }

  private static String unquoted(String pattern) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (int slash = pattern.indexOf('\\'); slash >= 0; slash = pattern.indexOf('\\', slash + 2)) {
      if (pattern.startsWith("Q", slash + 1)) {
        int end = pattern.indexOf("\\E", slash + 2);
        end = end < 0 ? pattern.length() : end;
        result.append(pattern, done, slash).append(escaped(pattern.substring(slash + 2, end)));
        done = Math.min(end + 2, pattern.length());
        slash = end;
      }
    }
    return done == 0 ? pattern : result.append(pattern, done, pattern.length()).toString();
  }

  /** Points at the last code point that was taken, or that many after it. */
  PatternSyntaxException error(String description, int further) {
    int within = Math.min(at, text.length());
    int index = text.codePointCount(0, within) + at - within - 1 + further;
    return new PatternSyntaxException(description, original, index);
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  private int peekRaw() {
    return at < text.length() ? text.codePointAt(at) : END;
  }

  int takeRaw() {
    int point = peekRaw();
    at += Character.charCount(point);
    return point;
  }

  /** Passes any white space and comments first. */
  int peek() {
    boolean inComment = false;
    for (int point = peekRaw(); point != END && has(Pattern.COMMENTS); point = peekRaw()) {
      inComment = point == '#' || inComment && !Anchors.endsLine(point, flags);
      if (!inComment && point != ' ' && (point < '\t' || point > '\r')) {
        break;
      }
      takeRaw();
    }
    return peekRaw();
  }

  int take() {
    peek();
    return takeRaw();
  }

  boolean skip(char wanted) {
    boolean found = peek() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  /** The next code point as an ASCII digit, or -1. */
  int peekDigit(int radix) {
    return peek() < 128 ? Character.digit(peek(), radix) : -1;
  }

  /** After a backslash and that letter. Null if they do not stand for a set. */
  CharSet escapedSet(int letter) {
    boolean wide = has(Pattern.UNICODE_CHARACTER_CLASS);
    CharSet set = switch (letter < 'A' || letter > 'Z' ? letter : letter + 'a' - 'A') {
      case 'd' -> wide ? NamedSets.unicode("DIGIT", false) : CharSet.ranges("09");
      case 's' -> wide ? NamedSets.unicode("SPACE", false) : CharSet.ranges("  \t\r");
      case 'w' -> wide ? NamedSets.unicode("WORD", false) : CharSet.ranges("azAZ09__");
      case 'h' -> CharSet.ranges(
          "  \t\t\240\240\u1680\u1680\u180E\u180E\u2000\u200A\u202F\u202F\u205F\u205F\u3000\u3000");
      case 'v' -> CharSet.ranges("\n\r\205\205\u2028\u2029");
      case 'p' -> namedSet();
      default -> null;
    };
    return set != null && letter <= 'Z' ? set.complement() : set;
  }

  private CharSet namedSet() {
    String name;
    if (skip('{')) {
      int end = text.indexOf('}', at);
      if (end < 0) {
        at = text.length();
        throw error("Unclosed character family", 1);
      }
      name = text.substring(at, end);
      at = end + 1;
    } else {
      name = Character.toString(Math.max(take(), 0));
    }
    if (name.isEmpty()) {
      throw error("Empty character family", 0);
    }
    CharSet set = NamedSets.find(name, flags);
    if (set == null) {
      throw error("Unknown character property name {" + name + "}", 0);
    }
    return set;
  }

  /** The code point that a backslash and that letter start. */
  int escapedPoint(int letter) {
    int control = "tnrfae".indexOf(letter);
    if (control >= 0) {
      return "\t\n\r\f\7\33".charAt(control);
    }
    if (letter == END) {
      throw error("Unescaped trailing backslash", 0);
    }
    if (letter == 'c' && at >= text.length()) {
      throw error("Illegal control escape sequence", 0);
    }
    return switch (letter) {
      case '0' -> octal();
      case 'x' -> skip('{') ? bracedHexadecimal() : hexadecimal(2, "hexadecimal");
      case 'u' -> utf16();
      case 'c' -> take() ^ 64;
      default -> {
        if (letter < 128 && Character.isLetterOrDigit(letter)) {
          throw error("Illegal/unsupported escape sequence", 0);
        }
        yield letter;
      }
    };
  }

  private int octal() {
    if (peekDigit(8) < 0) {
      throw error("Illegal octal escape sequence", 1);
    }
    int value = 0;
    for (int count = 0; count < 3 && value < 040 && peekDigit(8) >= 0; count++) {
      value = 8 * value + take() - '0';
    }
    return value;
  }

  private int hexadecimal(int count, String what) {
    int value = 0;
    for (int index = 0; index < count; index++) {
      if (peekDigit(16) < 0) {
        throw error("Illegal " + what + " escape sequence", 1);
      }
      value = 16 * value + Character.digit(take(), 16);
    }
    return value;
  }

  private int bracedHexadecimal() {
    if (peekDigit(16) < 0) {
      throw error("Illegal hexadecimal escape sequence", 0);
    }
    int value = 0;
    while (peekDigit(16) >= 0) {
      value = 16 * value + Character.digit(take(), 16);
      if (value > Character.MAX_CODE_POINT) {
        throw error("Hexadecimal codepoint is too big", 0);
      }
    }
    if (take() != '}') {
      throw error("Unclosed hexadecimal escape sequence", 0);
    }
    return value;
  }

  private int utf16() {
    char first = (char) hexadecimal(4, "Unicode");
    int end = at;
    if (Character.isHighSurrogate(first) && skip('\\') && skip('u')) {
      char second = (char) hexadecimal(4, "Unicode");
      if (Character.isLowSurrogate(second)) {
        return Character.toCodePoint(first, second);
      }
    }
    at = end;
    return first;
  }

  /** After the opening bracket. A closing one is a member if it comes first. */
  CharSet characterClass() {
    boolean negated = peekRaw() == '^' && skip('^');
    CharSet earlier = null;
    CharSet members = null;
    while (earlier == null && members == null || !skip(']')) {
      if (peek() == END) {
        throw error("Unclosed character class", 0);
      }
      if (text.startsWith("&&", at)) {
        at += 2;
        earlier = CharSet.intersection(earlier, members);
        members = null;
        if (earlier == null && (peek() == ']' || peek() == '&')) {
          throw error("Bad class syntax", 0);
        }
      } else {
        members = CharSet.union(members, skip('[') ? characterClass() : member());
      }
    }
    CharSet set = CharSet.intersection(earlier, members);
    return negated ? set.complement() : set;
  }

  private CharSet member() {
    int first = take();
    if (first == '\\') {
      int letter = takeRaw();
      CharSet set = escapedSet(letter);
      if (set != null) {
        return set;
      }
      if (letter == END) {
        throw error("Unclosed character class", 0);
      }
      first = escapedPoint(letter);
    }
    int last = first;
    if (peek() == '-' && !text.startsWith("-]", at) && !text.startsWith("-[", at)) {
      at++;
      last = take();
      if (last == '\\') {
        int letter = takeRaw();
        last = "dDsSwWhHV".indexOf(letter) >= 0 || letter == END ? END : escapedPoint(letter);
      }
      if (last < first) {
        throw error("Illegal character range", 0);
      }
    }
    return CharSet.range(first, last, flags);
  }
}
