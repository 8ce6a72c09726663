package java.io;

import java.util.Objects;

public class StringReader extends Reader {
  /** Null once closed. */
  private String text;
  private int position;
  private int mark;

  public StringReader(String text) { this.text = Objects.requireNonNull(text); }
  private int left() throws IOException { return Buffers.open(text).length() - position; }
  public synchronized int read() throws IOException {
    return left() > 0 ? text.charAt(position++) : -1;
  }

  public synchronized int read(char[] chars, int from, int most) throws IOException {
    int taken = Math.min(left(), most);
    Objects.checkFromIndexSize(from, most, chars.length);
    text.getChars(position, position + taken, chars, from);
    position += taken;
    return taken == 0 && most > 0 ? -1 : taken;
  }

  /** A negative count goes back, except at the end. */
  public synchronized long skip(long count) throws IOException {
    int skipped = left() == 0 ? 0 : (int) Math.max(-position, Math.min(count, left()));
    position += skipped;
    return skipped;
  }

  public boolean ready() throws IOException { return left() >= 0; }
  public boolean markSupported() { return true; }

  public synchronized void mark(int limit) throws IOException {
    checkedLimit(limit);
    Buffers.open(text);
    mark = position;
  }

  public synchronized void reset() throws IOException {
    Buffers.open(text);
    position = mark;
  }

  public synchronized void close() { text = null; }
}
