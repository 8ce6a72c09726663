package java.io;

import java.util.Arrays;
import java.util.Objects;

public class BufferedWriter extends Writer {
  private final int size;
  private Writer out;
  private char[] chars;
  private int count;

  public BufferedWriter(Writer out) { this(out, Buffers.USUAL_SIZE); }

  public BufferedWriter(Writer out, int size) {
    super(out);
    this.out = out;
    this.size = size;
    chars = new char[Buffers.firstSize(size)];
  }

  public synchronized void write(int unit) throws IOException {
    makeRoom(1);
    chars[count++] = (char) unit;
  }

  public void write(char[] from, int at, int length) throws IOException {
    write(new String(from, Objects.checkFromIndexSize(at, length, from.length), length), 0, length);
  }

  public synchronized void write(String text, int from, int length) throws IOException {
    for (int end = from + length, taken; (taken = makeRoom(end - from)) > 0; from += taken) {
      text.getChars(from, from + taken, chars, count);
      count += taken;
    }
  }

  public void newLine() throws IOException { write("\n"); }

  /** Returns how many of the wanted characters now fit, which is some if any are wanted. */
  private int makeRoom(int wanted) throws IOException {
    if (count == size || out == null) {
      drain();
    }
    if (wanted > chars.length - count && chars.length < size) {
      chars = Arrays.copyOf(chars, Buffers.nextSize(chars.length, 0, size));
    }
    return wanted < chars.length - count ? wanted : chars.length - count;
  }

  private void drain() throws IOException {
    Writer target = Buffers.open(out);
    if (count > 0) {
      target.write(chars, 0, count);
    }
    count = 0;
  }

  public synchronized void flush() throws IOException {
    drain();
    out.flush();
  }

  public synchronized void close() throws IOException {
    try (Writer last = out) {
      if (last != null) {
        drain();
      }
    } finally {
      out = null;
    }
  }
}
