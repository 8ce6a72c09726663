package java.util.regex;

import java.util.Objects;
import java.util.function.Function;

/** Works on a copy of its input, which each reset takes anew. */
public final class Matcher implements MatchResult {
  private final Pattern pattern;
  private final Machine machine;
  private CharSequence input;
  private boolean matched;

  /** Where find goes on. */
  private int next;

  /** How much of the input the appending methods have passed. */
  private int appended;

  Matcher(Pattern pattern, CharSequence input) {
    this.pattern = pattern;
    machine = new Machine(pattern.program);
    reset(input);
  }

  public Pattern pattern() {
    return pattern;
  }

  public Matcher reset() {
    return reset(input);
  }

  public Matcher reset(CharSequence text) {
    input = text;
    machine.text = text.toString();
    return restart(0, machine.text.length());
  }

  private Matcher restart(int from, int to) {
    machine.from = from;
    machine.to = to;
    machine.previousEnd = from;
    matched = false;
    next = from;
    appended = 0;
    return this;
  }

  public Matcher region(int from, int to) {
    int length = input.length();
    if (from < 0 || from > length || to < 0 || to > length || from > to) {
      throw new IndexOutOfBoundsException(
          from < 0 || from > length ? "start" : to < 0 || to > length ? "end" : "start > end");
    }
    return reset().restart(from, to);
  }

  public int regionStart() {
    return machine.from;
  }

  public int regionEnd() {
    return machine.to;
  }

  public boolean matches() {
    return search(machine.from, machine.from, machine.to);
  }

  public boolean lookingAt() {
    return search(machine.from, machine.from, Machine.ANYWHERE);
  }

  public boolean find() {
    return search(next, machine.to, Machine.ANYWHERE);
  }

  public boolean find(int from) {
    if (from < 0 || from > input.length()) {
      throw new IndexOutOfBoundsException("Illegal start index");
    }
    reset();
    machine.previousEnd = from;
    return search(from, machine.to, Machine.ANYWHERE);
  }

  private boolean search(int first, int last, int requiredEnd) {
    matched = machine.search(first, last, pattern.firstSet, requiredEnd);
    if (matched) {
      int end = machine.registers[1];
      machine.previousEnd = end;
      next = end == machine.registers[0] ? end + 1 : end;
    }
    return matched;
  }

  public MatchResult toMatchResult() {
    Matcher copy = new Matcher(pattern, machine.text);
    System.arraycopy(machine.registers, 0, copy.machine.registers, 0, machine.registers.length);
    copy.matched = matched;
    return copy;
  }

  @Override
  public boolean hasMatch() {
    return matched;
  }

  @Override
  public int groupCount() {
    return pattern.program.groups - 1;
  }

  @Override
  public int start() {
    return start(0);
  }

  @Override
  public int start(int group) {
    return machine.registers[registerOf(group)];
  }

  @Override
  public int start(String name) {
    return start(numberOf(name));
  }

  @Override
  public int end() {
    return end(0);
  }

  @Override
  public int end(int group) {
    return machine.registers[registerOf(group) + 1];
  }

  @Override
  public int end(String name) {
    return end(numberOf(name));
  }

  @Override
  public String group() {
    return group(0);
  }

  @Override
  public String group(int group) {
    int register = registerOf(group);
    int start = machine.registers[register];
    return start < 0 ? null : machine.text.substring(start, machine.registers[register + 1]);
  }

  @Override
  public String group(String name) {
    return group(numberOf(name));
  }

  private int registerOf(int group) {
    if (!matched) {
      throw new IllegalStateException("No match found");
    }
    if (group < 0 || group >= pattern.program.groups) {
      throw new IndexOutOfBoundsException("No group " + group);
    }
    return 2 * group;
  }

  private int numberOf(String name) {
    Objects.requireNonNull(name, "Group name");
    registerOf(0);
    return numberOf(name, '<', '>');
  }

  private int numberOf(String name, char open, char close) {
    Integer group = pattern.program.names == null ? null : pattern.program.names.get(name);
    if (group == null) {
      throw new IllegalArgumentException("No group with name " + open + name + close);
    }
    return group;
  }

  public static String quoteReplacement(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$");
  }

  public String replaceAll(String replacement) {
    return replace(replacement, null, true);
  }

  public String replaceAll(Function<MatchResult, String> replacer) {
    return replace(null, Objects.requireNonNull(replacer), true);
  }

  public String replaceFirst(String replacement) {
    return replace(Objects.requireNonNull(replacement, "replacement"), null, false);
  }

  public String replaceFirst(Function<MatchResult, String> replacer) {
    return replace(null, Objects.requireNonNull(replacer), false);
  }

  private String replace(String fixed, Function<MatchResult, String> replacer, boolean all) {
    if (!reset().find()) {
      return machine.text;
    }
    StringBuilder result = new StringBuilder(machine.to);
    do {
      appendReplacement(result, replacer == null ? fixed : replacer.apply(this));
    } while (all && find());
    return appendTail(result).toString();
  }

  public Matcher appendReplacement(StringBuffer out, String replacement) {
    StringBuilder piece = new StringBuilder();
    appendReplacement(piece, replacement);
    out.append(piece);
    return this;
  }

  public Matcher appendReplacement(StringBuilder out, String replacement) {
    int before = out.length();
    out.append(machine.text, appended, start(0));
    try {
      expand(replacement, out);
    } catch (RuntimeException refused) {
      out.setLength(before);
      throw refused;
    }
    appended = machine.registers[1];
    return this;
  }

  public StringBuffer appendTail(StringBuffer out) {
    return out.append(machine.text, appended, machine.text.length());
  }

  public StringBuilder appendTail(StringBuilder out) {
    return out.append(machine.text, appended, machine.text.length());
  }

  private void expand(String replacement, StringBuilder out) {
    for (int at = 0; at < replacement.length();) {
      char unit = replacement.charAt(at++);
      if ((unit == '\\' || unit == '$') && at == replacement.length()) {
        throw new IllegalArgumentException(unit == '$'
                ? "Illegal group reference: group index is missing"
                : "character to be escaped is missing");
      }
      if (unit != '$') {
        out.append(unit == '\\' ? replacement.charAt(at++) : unit);
      } else if (replacement.charAt(at) == '{') {
        at = expandName(replacement, at + 1, out);
      } else {
        at = expandNumber(replacement, at, out);
      }
    }
  }

  private int expandNumber(String replacement, int at, StringBuilder out) {
    int group = replacement.charAt(at++) - '0';
    if (group < 0 || group > 9) {
      throw new IllegalArgumentException("Illegal group reference");
    }
    for (; at < replacement.length(); at++) {
      int digit = replacement.charAt(at) - '0';
      if (digit < 0 || digit > 9 || 10 * group + digit > groupCount()) {
        break;
      }
      group = 10 * group + digit;
    }
    appendGroup(group, out);
    return at;
  }

  private int expandName(String replacement, int start, StringBuilder out) {
    int end = start;
    while (end < replacement.length() && replacement.charAt(end) < 128
        && Character.isLetterOrDigit(replacement.charAt(end))) {
      end++;
    }
    if (end == start) {
      throw new IllegalArgumentException("named capturing group has 0 length name");
    }
    if (!replacement.startsWith("}", end)) {
      throw new IllegalArgumentException("named capturing group is missing trailing '}'");
    }
    String name = replacement.substring(start, end);
    if (Character.isDigit(name.charAt(0))) {
      throw new IllegalArgumentException(
          "capturing group name {" + name + "} starts with digit character");
    }
    appendGroup(numberOf(name, '{', '}'), out);
    return end + 1;
  }

  private void appendGroup(int group, StringBuilder out) {
    int start = start(group);
    if (start >= 0) {
      out.append(machine.text, start, end(group));
    }
  }

  @Override
  public String toString() {
    return "java.util.regex.Matcher[pattern=" + pattern + " region=" + machine.from + ","
        + machine.to + " lastmatch=" + (matched ? group() : "") + "]";
  }
}
