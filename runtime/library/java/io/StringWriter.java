package java.io;

import java.util.Objects;

public class StringWriter extends Writer {
  private final StringBuffer buffer;

  public StringWriter() { this(16); }

  public StringWriter(int capacity) {
    if (capacity < 0) {
      throw new IllegalArgumentException("Negative buffer size");
    }
    buffer = new StringBuffer(capacity);
    lock = buffer;
  }

  public void write(int unit) { buffer.append((char) unit); }
  public void write(char[] chars, int from, int count) {
    buffer.append(chars, Objects.checkFromIndexSize(from, count, chars.length), count);
  }
  public void write(String text) { buffer.append(text); }
  public void write(String text, int from, int count) { buffer.append(text, from, from + count); }

  public StringWriter append(CharSequence text) {
    write(String.valueOf(text));
    return this;
  }

  public StringWriter append(CharSequence text, int from, int to) {
    return append(part(text, from, to));
  }

  public StringWriter append(char unit) {
    write(unit);
    return this;
  }

  public StringBuffer getBuffer() { return buffer; }
  public String toString() { return buffer.toString(); }
  public void flush() {}
  public void close() throws IOException {}
}
