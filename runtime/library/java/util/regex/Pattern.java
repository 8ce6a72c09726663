package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.function.Predicate;

/** Refuses scripts, blocks, graphemes, character names and canonical equivalence. */
public final class Pattern implements Serializable {
  public static final int UNIX_LINES = 1;
  public static final int CASE_INSENSITIVE = 2;
  public static final int COMMENTS = 4;
  public static final int MULTILINE = 8;
  public static final int LITERAL = 16;
  public static final int DOTALL = 32;
  public static final int UNICODE_CASE = 64;
  public static final int CANON_EQ = 128;
  public static final int UNICODE_CHARACTER_CLASS = 256;

  private final String pattern;
  private final int flags;
  final Program program;
  final CharSet firstSet;

  private Pattern(String pattern, int flags) {
    Source source = new Source(pattern, flags);
    this.pattern = pattern;
    program = Compiler.compile(source);
    this.flags = source.flags;
    firstSet = program.firstSet();
  }

  public static Pattern compile(String regex) {
    return new Pattern(regex, 0);
  }

  public static Pattern compile(String regex, int flags) {
    if (flags < 0 || flags >= 2 * UNICODE_CHARACTER_CLASS) {
      throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
    }
    if ((flags & CANON_EQ) != 0) {
      throw new UnsupportedOperationException("CANON_EQ is not supported");
    }
    return new Pattern(regex, flags);
  }

  public static boolean matches(String regex, CharSequence input) {
    return compile(regex).matcher(input).matches();
  }

  public static String quote(String literal) {
    return "\\Q" + literal.replace("\\E", "\\E\\\\E\\Q") + "\\E";
  }

  public String pattern() {
    return pattern;
  }

  public int flags() {
    return flags;
  }

  @Override
  public String toString() {
    return pattern;
  }

  public Matcher matcher(CharSequence input) {
    return new Matcher(this, input);
  }

  public Predicate<String> asPredicate() {
    return text -> matcher(text).find();
  }

  public Predicate<String> asMatchPredicate() {
    return text -> matcher(text).matches();
  }

  public String[] split(CharSequence input) {
    return split(input, 0);
  }

  public String[] split(CharSequence input, int limit) {
    String text = input.toString();
    Matcher matcher = matcher(text);
    ArrayList<String> parts = new ArrayList<>();
    int done = 0;
    while (parts.size() + 1 != limit && matcher.find()) {
      // An empty match at the very start separates nothing.
      if (matcher.end() > 0) {
        parts.add(text.substring(done, matcher.start()));
        done = matcher.end();
      }
    }
    parts.add(text.substring(done));
    while (limit == 0 && done > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
      parts.remove(parts.size() - 1);
    }
    return parts.toArray(new String[parts.size()]);
  }
}
