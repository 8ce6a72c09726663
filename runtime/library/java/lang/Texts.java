package java.lang;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sde.internal.Vm;

/** Searching, replacing and splitting. Patterns that are plain text never load java.util.regex. */
final class Texts {
  /** The longest array that the JDK makes. */
  static final int MOST_CHARS = Integer.MAX_VALUE - 8;

  private Texts() {}

  static int checkedLength(long length) {
    if (length > MOST_CHARS) {
      throw new OutOfMemoryError("Required length exceeds implementation limit");
    }
    return (int) length;
  }

  /** The first match that lies in a range, or -1. Only {@code to} must be within the array. */
  static int find(char[] chars, int from, int to, char[] wanted) {
    int length = wanted.length;
    int at = Math.min(Math.max(from, 0), to);
    if (length == 0) {
      return at;
    }
    char first = wanted[0];
    for (int end = to - length + 1; at < end; at++) {
      at = Vm.findChar(chars, at, end, first);
      if (at < end && Vm.mismatch(wanted, 0, length, chars, at) == length) {
        return at;
      }
    }
    return -1;
  }

  /** The last match that starts at or before {@code from} and ends by {@code to}, or -1. */
  static int findLast(char[] chars, int from, int to, char[] wanted) {
    int length = wanted.length;
    for (int at = Math.min(from, to - length); at >= 0; at--) {
      if (length == 0
          || chars[at] == wanted[0] && Vm.mismatch(wanted, 0, length, chars, at) == length) {
        return at;
      }
    }
    return -1;
  }

  static String replace(String text, String old, String replacement, int most) {
    char[] chars = text.value;
    int at = find(chars, 0, chars.length, old.value);
    if (at < 0) {
      return text;
    }
    StringBuilder result = new StringBuilder(chars.length);
    int done = 0;
    for (int left = most; at >= 0 && left > 0; left--) {
      result.put(chars, done, at - done).append(replacement);
      done = at + old.length();
      int next = Math.max(done, at + 1);
      at = next > chars.length ? -1 : find(chars, next, chars.length, old.value);
    }
    return result.put(chars, done, chars.length - done).toString();
  }

  static String replaceMatches(String text, String regex, String replacement, boolean all) {
    String plain = plainText(regex);
    if (plain != null && replacement.indexOf('$') < 0 && replacement.indexOf('\\') < 0) {
      return replace(text, plain, replacement, all ? Integer.MAX_VALUE : 1);
    }
    Matcher matcher = Pattern.compile(regex).matcher(text);
    return all ? matcher.replaceAll(replacement) : matcher.replaceFirst(replacement);
  }

  static String[] split(String text, String regex, int limit) {
    String plain = plainText(regex);
    if (plain == null) {
      return Pattern.compile(regex).split(text, limit);
    }
    char[] chars = text.value;
    char[] separator = plain.value;
    String[] parts = new String[8];
    int count = 0;
    int done = 0;
    while (count + 1 != limit) {
      int at = find(chars, done, chars.length, separator);
      if (at < 0) {
        break;
      }
      parts[count++] = text.substring(done, at);
      done = at + separator.length;
      if (count == parts.length) {
        parts = resized(parts, 2 * count);
      }
    }
    parts[count++] = text.substring(done, chars.length);
    while (limit == 0 && done > 0 && count > 0 && parts[count - 1].length() == 0) {
      count--;
    }
    return resized(parts, count);
  }

  private static String[] resized(String[] parts, int length) {
    String[] copy = new String[length];
    System.arraycopy(parts, 0, copy, 0, Math.min(length, parts.length));
    return copy;
  }

  /** The one text, not empty, that a pattern matches; null if it is not as simple as that. */
  private static String plainText(String regex) {
    int length = regex.length();
    if (length == 2 && regex.charAt(0) == '\\' && isSpecial(regex.charAt(1))) {
      return regex.substring(1, 2);
    }
    for (int index = 0; index < length; index++) {
      char unit = regex.charAt(index);
      if (isSpecial(unit) || unit >= Character.MIN_SURROGATE && unit <= Character.MAX_SURROGATE) {
        return null;
      }
    }
    return length == 0 ? null : regex;
  }

  private static boolean isSpecial(char unit) {
    return "\\.[]{}()*+?^$|".indexOf(unit, 0) >= 0;
  }
}
