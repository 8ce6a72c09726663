package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

public class ByteArrayOutputStream extends OutputStream {
  protected byte[] buf;
  protected int count;

  public ByteArrayOutputStream() { this(32); }

  public ByteArrayOutputStream(int capacity) {
    if (capacity < 0) {
      throw new IllegalArgumentException("Negative initial size: " + capacity);
    }
    buf = new byte[capacity];
  }

  private void grow(int more) {
    if (count + more < 0) {
      throw new OutOfMemoryError("Required array length " + count + " + " + more + " is too large");
    }
    buf = Arrays.copyOf(buf, Math.max(count + more, 2 * buf.length));
  }

  public synchronized void write(int value) {
    if (count == buf.length) {
      grow(1);
    }
    buf[count++] = (byte) value;
  }

  public synchronized void write(byte[] bytes, int from, int length) {
    Objects.checkFromIndexSize(from, length, bytes.length);
    if (length > buf.length - count) {
      grow(length);
    }
    System.arraycopy(bytes, from, buf, count, length);
    count += length;
  }

  public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }
  public synchronized void writeTo(OutputStream out) throws IOException {
    out.write(buf, 0, count);
  }
  public synchronized void reset() { count = 0; }
  public int size() { return count; }
  public synchronized byte[] toByteArray() { return Arrays.copyOf(buf, count); }
  public synchronized String toString() { return new String(buf, 0, count); }
  public synchronized String toString(String charset) throws UnsupportedEncodingException {
    return new String(buf, 0, count, charset);
  }
  public synchronized String toString(Charset charset) {
    return new String(buf, 0, count, charset);
  }
}
