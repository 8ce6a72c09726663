package java.lang;

import java.io.Serializable;

/** Threads may race on a builder, so no unchecked native sees a range beyond the array. */
public final class StringBuilder extends AbstractStringBuilder
    implements Serializable, Comparable<StringBuilder> {
  private static final int SPARE = 16;

  private char[] value;
  private int count;

  public StringBuilder() {
    value = new char[SPARE];
  }

  public StringBuilder(int capacity) {
    value = new char[capacity];
  }

  public StringBuilder(String text) {
    value = new char[text.length() + SPARE];
    append(text);
  }

  public StringBuilder(CharSequence text) {
    value = new char[text.length() + SPARE];
    append(text);
  }

  @Override
  public int length() {
    return count;
  }

  @Override
  public boolean isEmpty() {
    return count == 0;
  }

  public int capacity() {
    return value.length;
  }

  public void ensureCapacity(int least) {
    if (least > value.length) {
      grow(least - count);
    }
  }

  public void trimToSize() {
    resize(count);
  }

  /** Makes room for that many more characters, and returns the new array. */
  private char[] grow(int more) {
    int doubled = (int) Math.min(2L * value.length + 2, Texts.MOST_CHARS);
    int needed = count + more;
    return resize(Math.max(needed < 0 ? Texts.checkedLength(Long.MAX_VALUE) : needed, doubled));
  }

  private char[] resize(int capacity) {
    char[] chars = new char[capacity];
    System.arraycopy(value, 0, chars, 0, count);
    value = chars;
    return chars;
  }

  public void setLength(int length) {
    if (length < 0) {
      throw new StringIndexOutOfBoundsException(length);
    }
    if (length > count) {
      ensureCapacity(length);
      for (int index = count; index < length; index++) {
        value[index] = 0;
      }
    }
    count = length;
  }

  @Override
  public char charAt(int index) {
    if (index < 0 || index >= count) {
      throw Bounds.badIndex(index, count);
    }
    return value[index];
  }

  public void setCharAt(int index, char unit) {
    if (index < 0 || index >= count) {
      throw Bounds.badIndex(index, count);
    }
    value[index] = unit;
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
    Bounds.checkRange(from, to, count);
    Bounds.checkPlainRange(at, at + to - from, target.length);
    System.arraycopy(value, from, target, at, to - from);
  }

  public StringBuilder append(String text) {
    char[] added = (text == null ? "null" : text).value;
    int length = added.length;
    char[] chars = value;
    int at = count;
    if (length > chars.length - at) {
      chars = grow(length);
    }
    System.arraycopy(added, 0, chars, at, length);
    count = at + length;
    return this;
  }

  @Override
  public StringBuilder append(char unit) {
    char[] chars = value;
    int at = count;
    if (at == chars.length) {
      chars = grow(1);
    }
    chars[at] = unit;
    count = at + 1;
    return this;
  }

  public StringBuilder append(int number) {
    int length = Digits.count(number);
    int end = count + length;
    Digits.put(number, length > value.length - count ? grow(length) : value, end);
    count = end;
    return this;
  }

  public StringBuilder append(long number) {
    int length = Digits.count(number);
    int end = count + length;
    Digits.put(number, length > value.length - count ? grow(length) : value, end);
    count = end;
    return this;
  }

  public StringBuilder append(float number) {
    return append(FloatPrinter.decimal(number));
  }

  public StringBuilder append(double number) {
    return append(FloatPrinter.decimal(number));
  }

  public StringBuilder append(boolean truth) {
    return append(truth ? "true" : "false");
  }

  public StringBuilder append(Object object) {
    return append(object == null ? null : object.toString());
  }

  public StringBuilder append(StringBuffer buffer) {
    return append((Object) buffer);
  }

  @Override
  public StringBuilder append(CharSequence text) {
    return text == null ? append("null") : append(text, 0, text.length());
  }

  @Override
  public StringBuilder append(CharSequence text, int from, int to) {
    CharSequence source = text == null ? "null" : text;
    if (from < 0 || from > to || to > source.length()) {
      Bounds.checkPlainRange(from, to, source.length());
    }
    if (source instanceof String) {
      return put(((String) source).value, from, to - from);
    }
    if (source instanceof StringBuilder) {
      return put(((StringBuilder) source).value, from, to - from);
    }
    ensureCapacity(count + to - from);
    for (int index = from; index < to; index++) {
      append(source.charAt(index));
    }
    return this;
  }

  public StringBuilder append(char[] chars) {
    return put(chars, 0, chars.length);
  }

  public StringBuilder append(char[] chars, int from, int length) {
    Bounds.checkPlainRange(from, from + length, chars.length);
    return put(chars, from, length);
  }

  StringBuilder put(char[] chars, int from, int length) {
    int at = count;
    System.arraycopy(chars, from, length > value.length - at ? grow(length) : value, at, length);
    count = at + length;
    return this;
  }

  public StringBuilder appendCodePoint(int point) {
    return point >>> 16 == 0 ? append((char) point) : append(Character.toChars(point));
  }

  public StringBuilder repeat(int point, int times) {
    return repeat(Character.toString(point), times);
  }

  public StringBuilder repeat(CharSequence text, int times) {
    if (times < 0) {
      throw new IllegalArgumentException("count is negative: " + times);
    }
    String unit = String.valueOf(text);
    int start = count;
    int end = Texts.checkedLength(start + (long) unit.length() * times);
    if (end > start) {
      ensureCapacity(end);
      append(unit);
    }
    while (count < end) {
      put(value, start, Math.min(count - start, end - count));
    }
    return this;
  }

  public StringBuilder delete(int from, int to) {
    return replace(from, to, "");
  }

  public StringBuilder deleteCharAt(int index) {
    if (index < 0 || index >= count) {
      throw Bounds.badIndex(index, count);
    }
    System.arraycopy(value, index + 1, value, index, count - index - 1);
    count--;
    return this;
  }

  public StringBuilder replace(int from, int to, String text) {
    int end = Math.min(to, count);
    Bounds.checkRange(from, end, count);
    int length = text.length();
    int more = length - (end - from);
    char[] chars = more > value.length - count ? grow(more) : value;
    System.arraycopy(chars, end, chars, end + more, count - end);
    System.arraycopy(text.value, 0, chars, from, length);
    count += more;
    return this;
  }

  public StringBuilder insert(int at, String text) {
    Bounds.checkRange(at, count, count);
    return replace(at, at, text == null ? "null" : text);
  }

  public StringBuilder insert(int at, Object object) {
    return insert(at, String.valueOf(object));
  }

  public StringBuilder insert(int at, char[] chars) {
    return insert(at, new String(chars));
  }

  public StringBuilder insert(int at, char[] chars, int from, int length) {
    Bounds.checkRange(at, count, count);
    Bounds.checkRange(from, from + length, chars.length);
    return insert(at, new String(chars, from, length));
  }

  public StringBuilder insert(int at, CharSequence text) {
    return insert(at, new StringBuilder().append(text).toString());
  }

  public StringBuilder insert(int at, CharSequence text, int from, int to) {
    Bounds.checkRange(at, count, count);
    return insert(at, new StringBuilder().append(text, from, to).toString());
  }

  public StringBuilder insert(int at, boolean truth) {
    return insert(at, String.valueOf(truth));
  }

  public StringBuilder insert(int at, char unit) {
    return insert(at, String.valueOf(unit));
  }

  public StringBuilder insert(int at, int number) {
    return insert(at, String.valueOf(number));
  }

  public StringBuilder insert(int at, long number) {
    return insert(at, String.valueOf(number));
  }

  public StringBuilder insert(int at, float number) {
    return insert(at, String.valueOf(number));
  }

  public StringBuilder insert(int at, double number) {
    return insert(at, String.valueOf(number));
  }

  public int indexOf(String wanted) {
    return indexOf(wanted, 0);
  }

  public int indexOf(String wanted, int from) {
    char[] chars = value;
    return Texts.find(chars, from, Math.min(Math.max(count, 0), chars.length), wanted.value);
  }

  public int lastIndexOf(String wanted) {
    return lastIndexOf(wanted, count);
  }

  public int lastIndexOf(String wanted, int from) {
    char[] chars = value;
    return Texts.findLast(chars, from, Math.min(count, chars.length), wanted.value);
  }

  /** Surrogate pairs keep their order. */
  public StringBuilder reverse() {
    char[] chars = value;
    int allBits = 0;
    for (int low = 0, high = count - 1; low < high; low++, high--) {
      char first = chars[low];
      char last = chars[high];
      chars[low] = last;
      chars[high] = first;
      allBits |= first | last;
    }
    for (int at = 0; allBits >= Character.MIN_SURROGATE && at + 1 < count; at++) {
      char unit = chars[at];
      if (Character.isSurrogatePair(chars[at + 1], unit)) {
        chars[at] = chars[at + 1];
        chars[++at] = unit;
      }
    }
    return this;
  }

  public String substring(int from) {
    return substring(from, count);
  }

  public String substring(int from, int to) {
    Bounds.checkRange(from, to, count);
    return new String(value, from, to - from);
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return substring(from, to);
  }

  @Override
  public int compareTo(StringBuilder other) {
    return toString().compareTo(other.toString());
  }

  @Override
  public String toString() {
    int length = count;
    char[] copy = new char[length];
    System.arraycopy(value, 0, copy, 0, length);
    return new String(copy, null);
  }
}
