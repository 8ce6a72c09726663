package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import sde.internal.Coding;
import sde.internal.Literals;
import sde.internal.Vm;

/** The machine knows these two fields, and needs the class to have no static initialiser. */
public final class String
    implements Serializable, Comparable<String>, CharSequence, LazyFields.OfString {
  final char[] value;

  /** 0 until it is first asked for. */
  private int hash;

  /** Takes over the array, which nothing may change afterwards. */
  String(char[] owned, Void shares) {
    value = owned;
  }

  public String() {
    value = new char[0];
  }

  public String(String original) {
    value = original.value;
    hash = original.hash;
  }

  public String(char[] chars) {
    char[] copy = new char[chars.length];
    System.arraycopy(chars, 0, copy, 0, copy.length);
    value = copy;
  }

  public String(char[] chars, int from, int count) {
    if ((from | count) < 0 || count > chars.length - from) {
      throw Bounds.badCount(from, count, chars.length);
    }
    char[] copy = new char[count];
    System.arraycopy(chars, from, copy, 0, count);
    value = copy;
  }

  public String(int[] codePoints, int from, int count) {
    Bounds.checkCount(from, count, codePoints.length);
    StringBuilder text = new StringBuilder(count);
    for (int index = from; index < from + count; index++) {
      if (!Character.isValidCodePoint(codePoints[index])) {
        throw new IllegalArgumentException(Integer.toString(codePoints[index]));
      }
      text.appendCodePoint(codePoints[index]);
    }
    value = text.toString().value;
  }

  public String(byte[] bytes) {
    value = Coding.decode(Coding.UTF_8, bytes, 0, bytes.length);
  }

  public String(byte[] bytes, int from, int count) {
    this(Coding.UTF_8, bytes, from, count);
  }

  public String(byte[] bytes, Charset charset) {
    this(Coding.of(charset), bytes, 0, bytes.length);
  }

  public String(byte[] bytes, int from, int count, Charset charset) {
    this(Coding.of(charset), bytes, from, count);
  }

  public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
    this(Coding.named(charset), bytes, 0, bytes.length);
  }

  public String(byte[] bytes, int from, int count, String charset)
      throws UnsupportedEncodingException {
    this(Coding.named(charset), bytes, from, count);
  }

  private String(int coding, byte[] bytes, int from, int count) {
    Bounds.checkCount(from, count, bytes.length);
    value = Coding.decode(coding, bytes, from, from + count);
  }

  public String(StringBuilder builder) {
    this(builder.toString());
  }

  public String(StringBuffer buffer) {
    this(buffer.toString());
  }

  @Override
  public int length() {
    return value.length;
  }

  @Override
  public boolean isEmpty() {
    return value.length == 0;
  }

  @Override
  public char charAt(int index) {
    char[] chars = value;
    if (index < 0 || index >= chars.length) {
      throw Bounds.badIndex(index, chars.length);
    }
    return chars[index];
  }

  public int codePointAt(int index) {
    return Character.codePointAt(this, index);
  }

  public int codePointBefore(int index) {
    return Character.codePointBefore(this, index);
  }

  public int codePointCount(int from, int to) {
    return Character.codePointCount(this, from, to);
  }

  public int offsetByCodePoints(int index, int offset) {
    return Character.offsetByCodePoints(this, index, offset);
  }

  public void getChars(int from, int to, char[] target, int at) {
    if (from < 0 || from > to || to > value.length) {
      throw Bounds.badRange(from, to, value.length);
    }
    if (at < 0 || to - from > target.length - at) {
      throw Bounds.badCount(at, to - from, target.length);
    }
    System.arraycopy(value, from, target, at, to - from);
  }

  public char[] toCharArray() {
    char[] copy = new char[value.length];
    System.arraycopy(value, 0, copy, 0, copy.length);
    return copy;
  }

  public byte[] getBytes() {
    return Coding.encode(Coding.UTF_8, value);
  }

  public byte[] getBytes(Charset charset) {
    return Coding.encode(Coding.of(charset), value);
  }

  public byte[] getBytes(String charset) throws UnsupportedEncodingException {
    return Coding.encode(Coding.named(charset), value);
  }

  @Override
  public boolean equals(Object other) {
    if (this == other) {
      return true;
    }
    if (!(other instanceof String)) {
      return false;
    }
    char[] mine = value;
    char[] theirs = ((String) other).value;
    int length = mine.length;
    return length == theirs.length && Vm.mismatch(mine, 0, length, theirs, 0) == length;
  }

  @Override
  public int hashCode() {
    int known = hash;
    if (known == 0) {
      known = Vm.hashChars(value, 0, value.length, 0);
      hash = known;
    }
    return known;
  }

  @Override
  public int compareTo(String other) {
    char[] mine = value;
    char[] theirs = other.value;
    int common = Math.min(mine.length, theirs.length);
    int at = Vm.mismatch(mine, 0, common, theirs, 0);
    return at < common ? mine[at] - theirs[at] : mine.length - theirs.length;
  }

  public boolean contentEquals(CharSequence other) {
    return CharSequence.compare(this, other) == 0;
  }

  public boolean contentEquals(StringBuffer other) {
    return equals(other.toString());
  }

  public boolean equalsIgnoreCase(String other) {
    return other != null && other.value.length == value.length && compareToIgnoreCase(other) == 0;
  }

  public int compareToIgnoreCase(String other) {
    return Casing.compare(value, other.value);
  }

  public boolean regionMatches(int from, String other, int otherFrom, int count) {
    return regionMatches(false, from, other, otherFrom, count);
  }

  public boolean regionMatches(
      boolean ignoreCase, int from, String other, int otherFrom, int count) {
    if ((from | otherFrom) < 0 || from > (long) value.length - count
        || otherFrom > (long) other.value.length - count) {
      return false;
    }
    if (count <= 0) {
      return true;
    }
    int to = from + count;
    return ignoreCase
        ? substring(from, to).equalsIgnoreCase(other.substring(otherFrom, otherFrom + count))
        : Vm.mismatch(value, from, to, other.value, otherFrom) == to;
  }

  public boolean startsWith(String prefix, int from) {
    int length = prefix.value.length;
    return from >= 0 && from <= value.length - length
        && Vm.mismatch(prefix.value, 0, length, value, from) == length;
  }

  public boolean startsWith(String prefix) {
    return startsWith(prefix, 0);
  }

  public boolean endsWith(String suffix) {
    return startsWith(suffix, value.length - suffix.value.length);
  }

  public int indexOf(int wanted) {
    return indexOf(wanted, 0);
  }

  public int indexOf(int wanted, int from) {
    if (wanted >>> 16 != 0) {
      return Character.isValidCodePoint(wanted) ? indexOf(Character.toString(wanted), from) : -1;
    }
    int length = value.length;
    int at = from < length ? Vm.findChar(value, Math.max(from, 0), length, wanted) : length;
    return at < length ? at : -1;
  }

  public int indexOf(int wanted, int from, int to) {
    int at = substring(from, to).indexOf(wanted, 0);
    return at < 0 ? at : from + at;
  }

  public int indexOf(String wanted) {
    return Texts.find(value, 0, value.length, wanted.value);
  }

  public int indexOf(String wanted, int from) {
    return Texts.find(value, from, value.length, wanted.value);
  }

  public int indexOf(String wanted, int from, int to) {
    Bounds.checkRange(from, to, value.length);
    return Texts.find(value, from, to, wanted.value);
  }

  public boolean contains(CharSequence wanted) {
    return Texts.find(value, 0, value.length, wanted.toString().value) >= 0;
  }

  public int lastIndexOf(int wanted) {
    return lastIndexOf(wanted, value.length);
  }

  public int lastIndexOf(int wanted, int from) {
    if (Character.isSupplementaryCodePoint(wanted)) {
      return lastIndexOf(Character.toString(wanted), from);
    }
    char[] chars = value;
    for (int at = Math.min(from, chars.length - 1); at >= 0; at--) {
      if (chars[at] == wanted) {
        return at;
      }
    }
    return -1;
  }

  public int lastIndexOf(String wanted) {
    return lastIndexOf(wanted, value.length);
  }

  public int lastIndexOf(String wanted, int from) {
    return Texts.findLast(value, from, value.length, wanted.value);
  }

  public String substring(int from) {
    return substring(from, value.length);
  }

  public String substring(int from, int to) {
    char[] chars = value;
    if (from < 0 || from > to || to > chars.length) {
      throw Bounds.badRange(from, to, chars.length);
    }
    int count = to - from;
    if (count == chars.length) {
      return this;
    }
    if (count == 0) {
      return "";
    }
    char[] part = new char[count];
    System.arraycopy(chars, from, part, 0, count);
    return new String(part, null);
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return substring(from, to);
  }

  public String concat(String other) {
    char[] first = value;
    char[] second = other.value;
    if (second.length == 0) {
      return this;
    }
    char[] both = new char[Texts.checkedLength((long) first.length + second.length)];
    System.arraycopy(first, 0, both, 0, first.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return new String(both, null);
  }

  public String repeat(int times) {
    return times == 1 ? this : new StringBuilder(0).repeat(this, times).toString();
  }

  public String replace(char old, char replacement) {
    int length = value.length;
    int at = Vm.findChar(value, 0, length, old);
    if (at == length || old == replacement) {
      return this;
    }
    char[] chars = toCharArray();
    for (; at < length; at = Vm.findChar(chars, at + 1, length, old)) {
      chars[at] = replacement;
    }
    return new String(chars, null);
  }

  public String replace(CharSequence old, CharSequence replacement) {
    return Texts.replace(this, old.toString(), replacement.toString(), Integer.MAX_VALUE);
  }

  public boolean matches(String regex) {
    return Pattern.matches(regex, this);
  }

  public String replaceFirst(String regex, String replacement) {
    return Texts.replaceMatches(this, regex, replacement, false);
  }

  public String replaceAll(String regex, String replacement) {
    return Texts.replaceMatches(this, regex, replacement, true);
  }

  public String[] split(String regex) {
    return Texts.split(this, regex, 0);
  }

  public String[] split(String regex, int limit) {
    return Texts.split(this, regex, limit);
  }

  public static String join(CharSequence delimiter, CharSequence... parts) {
    String between = delimiter.toString();
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < parts.length; index++) {
      text.append(index == 0 ? "" : between).append(valueOf(parts[index]));
    }
    return text.toString();
  }

  public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
    String between = delimiter.toString();
    String before = "";
    StringBuilder text = new StringBuilder();
    for (CharSequence part : parts) {
      text.append(before).append(valueOf(part));
      before = between;
    }
    return text.toString();
  }

  public String toLowerCase() {
    return Casing.toLower(this);
  }

  public String toUpperCase() {
    return Casing.toUpper(this);
  }

  /** Every locale has the rules of the root locale. */
  public String toLowerCase(Locale locale) {
    locale.getClass();
    return toLowerCase();
  }

  public String toUpperCase(Locale locale) {
    locale.getClass();
    return toUpperCase();
  }

  public String trim() {
    char[] chars = value;
    int from = 0;
    int to = chars.length;
    while (from < to && chars[from] <= ' ') {
      from++;
    }
    while (from < to && chars[to - 1] <= ' ') {
      to--;
    }
    return substring(from, to);
  }

  public String strip() {
    int from = Lines.firstVisible(value);
    return substring(from, Math.max(from, Lines.visibleEnd(value)));
  }

  public String stripLeading() {
    return substring(Lines.firstVisible(value));
  }

  public String stripTrailing() {
    return substring(0, Lines.visibleEnd(value));
  }

  public boolean isBlank() {
    return Lines.firstVisible(value) == value.length;
  }

  public String indent(int spaces) {
    return Lines.indent(this, spaces);
  }

  public String stripIndent() {
    return Lines.stripIndent(this);
  }

  public String translateEscapes() {
    return Lines.translateEscapes(this);
  }

  public <R> R transform(Function<? super String, ? extends R> function) {
    return function.apply(this);
  }

  public static String format(String format, Object... arguments) {
    return new Formatter().format(format, arguments).toString();
  }

  public static String format(Locale locale, String format, Object... arguments) {
    return new Formatter().format(locale, format, arguments).toString();
  }

  public String formatted(Object... arguments) {
    return format(this, arguments);
  }

  public String intern() {
    return Literals.intern(this);
  }

  @Override
  public String toString() {
    return this;
  }

  public static String valueOf(Object object) {
    return object == null ? "null" : object.toString();
  }

  public static String valueOf(char[] chars) {
    return new String(chars);
  }

  public static String valueOf(char[] chars, int from, int count) {
    return new String(chars, from, count);
  }

  public static String copyValueOf(char[] chars) {
    return new String(chars);
  }

  public static String copyValueOf(char[] chars, int from, int count) {
    return new String(chars, from, count);
  }

  public static String valueOf(boolean value) {
    return value ? "true" : "false";
  }

  public static String valueOf(char value) {
    return new String(new char[] {value}, null);
  }

  public static String valueOf(int value) {
    char[] chars = new char[Digits.count(value)];
    Digits.put(value, chars, chars.length);
    return new String(chars, null);
  }

  public static String valueOf(long value) {
    char[] chars = new char[Digits.count(value)];
    Digits.put(value, chars, chars.length);
    return new String(chars, null);
  }

  public static String valueOf(float value) {
    return FloatPrinter.decimal(value);
  }

  public static String valueOf(double value) {
    return FloatPrinter.decimal(value);
  }
}
