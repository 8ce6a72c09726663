package java.io;

import java.util.Objects;

public abstract class Reader implements Closeable {
  protected Object lock;

  protected Reader() { lock = this; }
  protected Reader(Object lock) { this.lock = Objects.requireNonNull(lock); }
  public abstract int read(char[] chars, int from, int count) throws IOException;
  public abstract void close() throws IOException;
  public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }

  public int read() throws IOException {
    char[] one = new char[1];
    return read(one, 0, 1) == -1 ? -1 : one[0];
  }

  public long skip(long count) throws IOException {
    if (count < 0) {
      throw new IllegalArgumentException("skip value is negative");
    }
    return pass(count, null);
  }

  public long transferTo(Writer out) throws IOException {
    return pass(Long.MAX_VALUE, Objects.requireNonNull(out, "out"));
  }

  private long pass(long most, Writer out) throws IOException {
    char[] chunk = new char[(int) Math.min(most, InputStream.CHUNK)];
    long done = 0;
    for (int got;
        done < most && (got = read(chunk, 0, (int) Math.min(most - done, chunk.length))) >= 0;
        done += got) {
      if (out != null) {
        out.write(chunk, 0, got);
      }
    }
    return done;
  }

  public boolean ready() throws IOException { return false; }
  public boolean markSupported() { return false; }
  public void mark(int limit) throws IOException { throw new IOException("mark() not supported"); }
  public void reset() throws IOException { throw new IOException("reset() not supported"); }

  static int checkedLimit(int limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("Read-ahead limit < 0");
    }
    return limit;
  }
}
