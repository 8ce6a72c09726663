package java.util.regex;

import java.util.HashMap;

/**
 * Parses a pattern and emits its code in one pass. Each rule returns the most characters that it
 * can match, which bounds the work of a look-behind.
 */
final class Compiler {
  /** The letter of each flag, at the number of its bit. */
  private static final String FLAG_LETTERS = "dixm\0su\0U";

  private final Program program = new Program();
  private final Source source;

  private Compiler(Source source) {
    this.source = source;
  }

  static Program compile(Source source) {
    Compiler compiler = new Compiler(source);
    compiler.alternatives();
    if (source.peek() != Source.END) {
      throw source.error("Unmatched closing ')'", 0);
    }
    compiler.program.append(Op.ACCEPT);
    return compiler.program;
  }

  private int alternatives() {
    int start = program.length;
    int longest = sequence();
    // Until they land, the jumps to the end form a list through their operands.
    int pending = -1;
    while (source.skip('|')) {
      int jump = program.endAlternative(start);
      program.code[jump + 1] = pending;
      pending = jump;
      start = program.length;
      longest = Math.max(longest, sequence());
    }
    while (pending >= 0) {
      int jump = pending;
      pending = program.code[jump + 1];
      program.land(jump);
    }
    return longest;
  }

  private int sequence() {
    long longest = 0;
    while (source.peek() != Source.END && source.peek() != '|' && source.peek() != ')') {
      int start = program.length;
      long one = source.peek() == '{' ? 0 : atom();
      longest = Math.min(longest + one * quantifier(start), Op.UNBOUNDED);
    }
    return (int) longest;
  }

  /** Returns the most repetitions. */
  private int quantifier(int start) {
    int sign = source.peek();
    if (sign != '?' && sign != '*' && sign != '+' && sign != '{') {
      return 1;
    }
    source.take();
    int least = sign == '+' ? 1 : 0;
    int most = sign == '?' ? 1 : Op.UNBOUNDED;
    if (sign == '{') {
      if (source.peekDigit(10) < 0) {
        throw source.error("Illegal repetition", 1);
      }
      least = count();
      most = !source.skip(',') ? least : source.peekDigit(10) < 0 ? Op.UNBOUNDED : count();
      if (source.take() != '}') {
        throw source.error("Unclosed counted closure", 0);
      }
      if (most < least) {
        throw source.error("Illegal repetition range", 0);
      }
    }
    int greed = source.skip('?') ? Op.LAZY : source.skip('+') ? Op.POSSESSIVE : Op.GREEDY;
    program.repeat(start, least, most, greed);
    return most;
  }

  private int count() {
    long value = 0;
    while (source.peekDigit(10) >= 0) {
      value = 10 * value + source.take() - '0';
      if (value > Integer.MAX_VALUE) {
        throw source.error("Illegal repetition range", 0);
      }
    }
    return (int) value;
  }

  private int atom() {
    int point = source.take();
    return switch (point) {
      case '(' -> group();
      case '[' -> set(source.characterClass());
      case '.' -> set(dot());
      case '^', '$' -> anchor(point);
      case '\\' -> escape(source.takeRaw());
      case '?', '*', '+' ->
        throw source.error("Dangling meta character '" + (char) point + "'", 0);
      default -> literal(point);
    };
  }

  private CharSet dot() {
    if (source.has(Pattern.DOTALL)) {
      return CharSet.range(0, Character.MAX_CODE_POINT, 0);
    }
    boolean unix = source.has(Pattern.UNIX_LINES);
    return CharSet.ranges(unix ? "\n\n" : "\n\n\r\r\205\205\u2028\u2029").complement();
  }

  private int set(CharSet set) {
    program.appendSet(set);
    return 2;
  }

  private int literal(int point) {
    if (point >= Character.MIN_SURROGATE || source.has(Pattern.CASE_INSENSITIVE)) {
      return set(CharSet.range(point, point, source.flags));
    }
    program.append(Op.CHAR, point);
    return 1;
  }

  private int anchor(int kind) {
    program.append(Op.ANCHOR, kind, source.flags);
    return 0;
  }

  private int escape(int letter) {
    if ("AbBGzZ".indexOf(letter) >= 0) {
      return anchor(letter);
    }
    if (letter == 'k' || letter >= '1' && letter <= '9') {
      int group = letter == 'k' ? namedReference() : numberedReference(letter - '0');
      program.append(Op.BACK_REFERENCE, group, source.flags);
      return Op.UNBOUNDED;
    }
    if (letter == 'R') {
      program.append(Op.CHAR, '\r', Op.CHAR, '\n');
      int jump = program.endAlternative(program.length - 4);
      program.appendSet(source.escapedSet('v'));
      program.land(jump);
      return 2;
    }
    CharSet set = source.escapedSet(letter);
    return set != null ? set(set) : literal(source.escapedPoint(letter));
  }

  /** Takes further digits only while they name a group that has been opened. */
  private int numberedReference(int first) {
    int group = first;
    while (source.peekDigit(10) >= 0 && 10 * group + source.peekDigit(10) < program.groups) {
      group = 10 * group + source.take() - '0';
    }
    return group;
  }

  private int namedReference() {
    if (source.take() != '<') {
      throw source.error("\\k is not followed by '<' for named capturing group", 0);
    }
    String name = groupName();
    if (program.names == null || !program.names.containsKey(name)) {
      throw source.error("named capturing group <" + name + "> does not exist", 0);
    }
    return program.names.get(name);
  }

  private String groupName() {
    int point = source.take();
    if (point >= 128 || !Character.isLetter(point)) {
      throw source.error("capturing group name does not start with a Latin letter", 0);
    }
    StringBuilder name = new StringBuilder();
    for (; point < 128 && Character.isLetterOrDigit(point); point = source.take()) {
      name.append((char) point);
    }
    if (point != '>') {
      throw source.error("named capturing group is missing trailing '>'", 0);
    }
    return name.toString();
  }

  private int group() {
    if (!source.skip('?')) {
      return capture();
    }
    boolean behind = source.skip('<');
    if (source.skip('=')) {
      return isolated(behind ? Op.BEHIND : Op.AHEAD);
    }
    if (source.skip('!')) {
      return isolated(behind ? Op.NOT_BEHIND : Op.NOT_AHEAD);
    }
    if (behind) {
      nameGroup(groupName());
      return capture();
    }
    return source.skip('>') ? isolated(Op.ATOMIC) : modified();
  }

  private void nameGroup(String name) {
    if (program.names == null) {
      program.names = new HashMap<>();
    }
    if (program.names.put(name, program.groups) != null) {
      throw source.error("Named capturing group <" + name + "> is already defined", 0);
    }
  }

  private int capture() {
    int group = program.groups++;
    int register = program.registers++;
    program.append(Op.MARK, register);
    int longest = body(source.flags);
    program.append(Op.CAPTURE, group, register);
    return longest;
  }

  private int isolated(int kind) {
    int start = program.length;
    int longest = body(source.flags);
    program.isolate(start, kind, longest);
    return kind == Op.ATOMIC ? longest : 0;
  }

  /** Flags alone hold to the end of the group around them. */
  private int modified() {
    int outer = source.flags;
    source.setFlags(outer | flagLetters());
    if (source.skip('-')) {
      int cleared = flagLetters();
      boolean narrows = (cleared & Pattern.UNICODE_CHARACTER_CLASS) != 0;
      source.flags &= ~(narrows ? cleared | Pattern.UNICODE_CASE : cleared);
    }
    int end = source.take();
    if (end == ':') {
      return body(outer);
    }
    if (end != ')') {
      throw source.error("Unknown inline modifier", 0);
    }
    // There is nothing here for a quantifier to repeat.
    return "?*+".indexOf(source.peek()) >= 0 ? atom() : 0;
  }

  private int flagLetters() {
    int flags = 0;
    while (source.peek() > 0 && FLAG_LETTERS.indexOf(source.peek()) >= 0) {
      flags |= 1 << FLAG_LETTERS.indexOf(source.take());
    }
    return flags;
  }

  private int body(int outerFlags) {
    int longest = alternatives();
    if (source.take() != ')') {
      throw source.error("Unclosed group", 0);
    }
    source.flags = outerFlags;
    return longest;
  }
}
