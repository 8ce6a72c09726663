package java.io;

import java.util.Arrays;
import java.util.Objects;

public abstract class InputStream implements Closeable {
  /** The size of a passing buffer: modest, since the whole heap may be 32 KB. */
  static final int CHUNK = 1024;

  public InputStream() {}

  public static InputStream nullInputStream() {
    return new InputStream() {
      private boolean closed;

      public int available() throws IOException {
        if (closed) {
          throw new IOException("Stream closed");
        }
        return 0;
      }

      public int read() throws IOException {
        available();
        return -1;
      }

      public void close() {
        closed = true;
      }
    };
  }

  public abstract int read() throws IOException;
  public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

  public int read(byte[] bytes, int from, int count) throws IOException {
    Objects.checkFromIndexSize(from, count, bytes.length);
    int done = 0;
    try {
      while (done < count) {
        int value = read();
        if (value == -1) {
          return done == 0 ? -1 : done;
        }
        bytes[from + done++] = (byte) value;
      }
    } catch (IOException failure) {
      // Bytes already taken must reach the caller; the failure will recur at the next read.
      if (done == 0) {
        throw failure;
      }
    }
    return done;
  }

  public byte[] readAllBytes() throws IOException { return readNBytes(Integer.MAX_VALUE); }

  public byte[] readNBytes(int most) throws IOException {
    if (most < 0) {
      throw new IllegalArgumentException("len < 0");
    }
    byte[] bytes = new byte[Math.min(most, CHUNK)];
    int done = readNBytes(bytes, 0, bytes.length);
    while (done == bytes.length && done < most) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(most, 2L * done));
      done += readNBytes(bytes, done, bytes.length - done);
    }
    return done == bytes.length ? bytes : Arrays.copyOf(bytes, done);
  }

  public int readNBytes(byte[] bytes, int from, int count) throws IOException {
    Objects.checkFromIndexSize(from, count, bytes.length);
    int done = 0;
    while (done < count) {
      int got = read(bytes, from + done, count - done);
      if (got < 0) {
        break;
      }
      done += got;
    }
    return done;
  }

  public long skip(long count) throws IOException {
    byte[] waste = new byte[(int) Math.max(0, Math.min(count, CHUNK))];
    long done = 0;
    while (done < count) {
      int got = read(waste, 0, (int) Math.min(count - done, waste.length));
      if (got < 0) {
        break;
      }
      done += got;
    }
    return done;
  }

  public void skipNBytes(long count) throws IOException {
    while (count > 0) {
      long skipped = skip(count);
      if (skipped < 0 || skipped > count) {
        throw new IOException("Unable to skip exactly");
      }
      if (skipped == 0 && read() == -1) {
        throw new EOFException();
      }
      count -= Math.max(skipped, 1);
    }
  }

  public long transferTo(OutputStream out) throws IOException {
    Objects.requireNonNull(out, "out");
    byte[] chunk = new byte[CHUNK];
    long done = 0;
    for (int got = read(chunk, 0, CHUNK); got >= 0; got = read(chunk, 0, CHUNK)) {
      out.write(chunk, 0, got);
      done += got;
    }
    return done;
  }

  public int available() throws IOException { return 0; }
  public void close() throws IOException {}
  public boolean markSupported() { return false; }
  public void mark(int limit) {}
  public void reset() throws IOException { throw new IOException("mark/reset not supported"); }
}
