package java.io;

import java.util.Objects;

public abstract class OutputStream implements Closeable, Flushable {
  public OutputStream() {}

  public static OutputStream nullOutputStream() {
    return new OutputStream() {
      private boolean closed;

      public void write(int value) throws IOException {
        if (closed) {
          throw new IOException("Stream closed");
        }
      }

      public void write(byte[] bytes, int from, int count) throws IOException {
        Objects.checkFromIndexSize(from, count, bytes.length);
        write(0);
      }

      public void close() {
        closed = true;
      }
    };
  }

  public abstract void write(int value) throws IOException;
  public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }

  public void write(byte[] bytes, int from, int count) throws IOException {
    Objects.checkFromIndexSize(from, count, bytes.length);
    for (int end = from + count; from < end; from++) {
      write(bytes[from]);
    }
  }

  public void flush() throws IOException {}
  public void close() throws IOException {}
}
