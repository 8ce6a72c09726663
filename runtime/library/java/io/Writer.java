package java.io;

import java.util.Objects;

public abstract class Writer implements Appendable, Closeable, Flushable {
  protected Object lock;

  protected Writer() { lock = this; }
  protected Writer(Object lock) { this.lock = Objects.requireNonNull(lock); }
  public abstract void write(char[] chars, int from, int count) throws IOException;
  public abstract void flush() throws IOException;
  public abstract void close() throws IOException;
  public void write(int unit) throws IOException { write(new char[] {(char) unit}, 0, 1); }
  public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }
  public void write(String text) throws IOException { write(text, 0, text.length()); }
  public void write(String text, int from, int count) throws IOException {
    write(text.substring(from, from + count).toCharArray(), 0, count);
  }

  public Writer append(CharSequence text) throws IOException {
    write(String.valueOf(text));
    return this;
  }

  public Writer append(CharSequence text, int from, int to) throws IOException {
    return append(part(text, from, to));
  }

  public Writer append(char unit) throws IOException {
    write(unit);
    return this;
  }

  static CharSequence part(CharSequence text, int from, int to) {
    return (text == null ? "null" : text).subSequence(from, to);
  }
}
