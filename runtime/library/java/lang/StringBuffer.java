package java.lang;

import java.io.Serializable;

/** A StringBuilder under a lock. */
public final class StringBuffer extends AbstractStringBuilder
    implements Serializable, Comparable<StringBuffer> {
  private final StringBuilder text;

  public StringBuffer() {
    text = new StringBuilder();
  }

  public StringBuffer(int capacity) {
    text = new StringBuilder(capacity);
  }

  public StringBuffer(String first) {
    text = new StringBuilder(first);
  }

  public StringBuffer(CharSequence first) {
    text = new StringBuilder(first);
  }

  public synchronized int length() {
    return text.length();
  }

  public synchronized boolean isEmpty() {
    return text.isEmpty();
  }

  public synchronized int capacity() {
    return text.capacity();
  }

  public synchronized void ensureCapacity(int least) {
    text.ensureCapacity(least);
  }

  public synchronized void trimToSize() {
    text.trimToSize();
  }

  public synchronized void setLength(int length) {
    text.setLength(length);
  }

  public synchronized char charAt(int index) {
    return text.charAt(index);
  }

  public synchronized void setCharAt(int index, char unit) {
    text.setCharAt(index, unit);
  }

  public synchronized int codePointAt(int index) {
    return text.codePointAt(index);
  }

  public synchronized int codePointBefore(int index) {
    return text.codePointBefore(index);
  }

  public synchronized int codePointCount(int from, int to) {
    return text.codePointCount(from, to);
  }

  public synchronized int offsetByCodePoints(int index, int offset) {
    return text.offsetByCodePoints(index, offset);
  }

  public synchronized void getChars(int from, int to, char[] target, int at) {
    text.getChars(from, to, target, at);
  }

  public synchronized int indexOf(String wanted) {
    return text.indexOf(wanted);
  }

  public synchronized int indexOf(String wanted, int from) {
    return text.indexOf(wanted, from);
  }

  public synchronized int lastIndexOf(String wanted) {
    return text.lastIndexOf(wanted);
  }

  public synchronized int lastIndexOf(String wanted, int from) {
    return text.lastIndexOf(wanted, from);
  }

  public synchronized String substring(int from) {
    return text.substring(from);
  }

  public synchronized String substring(int from, int to) {
    return text.substring(from, to);
  }

  public synchronized CharSequence subSequence(int from, int to) {
    return text.subSequence(from, to);
  }

  public synchronized String toString() {
    return text.toString();
  }

  public int compareTo(StringBuffer other) {
    return toString().compareTo(other.toString());
  }

  public synchronized StringBuffer append(String string) {
    text.append(string);
    return this;
  }

  public synchronized StringBuffer append(Object object) {
    text.append(object);
    return this;
  }

  public synchronized StringBuffer append(CharSequence sequence) {
    text.append(sequence);
    return this;
  }

  public synchronized StringBuffer append(CharSequence sequence, int from, int to) {
    text.append(sequence, from, to);
    return this;
  }

  public synchronized StringBuffer append(char[] chars) {
    text.append(chars);
    return this;
  }

  public synchronized StringBuffer append(char[] chars, int from, int length) {
    text.append(chars, from, length);
    return this;
  }

  public synchronized StringBuffer append(boolean truth) {
    text.append(truth);
    return this;
  }

  public synchronized StringBuffer append(char unit) {
    text.append(unit);
    return this;
  }

  public synchronized StringBuffer append(int number) {
    text.append(number);
    return this;
  }

  public synchronized StringBuffer append(long number) {
    text.append(number);
    return this;
  }

  public synchronized StringBuffer append(float number) {
    text.append(number);
    return this;
  }

  public synchronized StringBuffer append(double number) {
    text.append(number);
    return this;
  }

  public synchronized StringBuffer append(StringBuffer buffer) {
    text.append(buffer);
    return this;
  }

  public synchronized StringBuffer insert(int at, String string) {
    text.insert(at, string);
    return this;
  }

  public synchronized StringBuffer insert(int at, Object object) {
    text.insert(at, object);
    return this;
  }

  public synchronized StringBuffer insert(int at, CharSequence sequence) {
    text.insert(at, sequence);
    return this;
  }

  public synchronized StringBuffer insert(int at, CharSequence sequence, int from, int to) {
    text.insert(at, sequence, from, to);
    return this;
  }

  public synchronized StringBuffer insert(int at, char[] chars) {
    text.insert(at, chars);
    return this;
  }

  public synchronized StringBuffer insert(int at, char[] chars, int from, int length) {
    text.insert(at, chars, from, length);
    return this;
  }

  public synchronized StringBuffer insert(int at, boolean truth) {
    text.insert(at, truth);
    return this;
  }

  public synchronized StringBuffer insert(int at, char unit) {
    text.insert(at, unit);
    return this;
  }

  public synchronized StringBuffer insert(int at, int number) {
    text.insert(at, number);
    return this;
  }

  public synchronized StringBuffer insert(int at, long number) {
    text.insert(at, number);
    return this;
  }

  public synchronized StringBuffer insert(int at, float number) {
    text.insert(at, number);
    return this;
  }

  public synchronized StringBuffer insert(int at, double number) {
    text.insert(at, number);
    return this;
  }

  public synchronized StringBuffer appendCodePoint(int point) {
    text.appendCodePoint(point);
    return this;
  }

  public synchronized StringBuffer repeat(int point, int times) {
    text.repeat(point, times);
    return this;
  }

  public synchronized StringBuffer repeat(CharSequence sequence, int times) {
    text.repeat(sequence, times);
    return this;
  }

  public synchronized StringBuffer delete(int from, int to) {
    text.delete(from, to);
    return this;
  }

  public synchronized StringBuffer deleteCharAt(int index) {
    text.deleteCharAt(index);
    return this;
  }

  public synchronized StringBuffer replace(int from, int to, String string) {
    text.replace(from, to, string);
    return this;
  }

  public synchronized StringBuffer reverse() {
    text.reverse();
    return this;
  }
}
