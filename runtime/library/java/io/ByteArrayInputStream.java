package java.io;

import java.util.Arrays;
import java.util.Objects;

public class ByteArrayInputStream extends InputStream {
  protected byte[] buf;
  protected int pos;
  protected int mark;
  protected int count;

  public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

  public ByteArrayInputStream(byte[] bytes, int from, int length) {
    buf = bytes;
    pos = from;
    mark = from;
    count = Math.min(from + length, bytes.length);
  }

  public synchronized int read() { return pos < count ? buf[pos++] & 0xFF : -1; }

  public synchronized int read(byte[] bytes, int from, int most) {
    Objects.checkFromIndexSize(from, most, bytes.length);
    if (pos >= count) {
      return -1;
    }
    int taken = most < count - pos ? most : count - pos;
    System.arraycopy(buf, pos, bytes, from, taken);
    pos += taken;
    return taken;
  }

  public synchronized byte[] readAllBytes() {
    byte[] rest = Arrays.copyOfRange(buf, pos, count);
    pos = count;
    return rest;
  }

  public int readNBytes(byte[] bytes, int from, int most) {
    return Math.max(read(bytes, from, most), 0);
  }

  public synchronized long skip(long most) {
    int skipped = (int) Math.max(0, Math.min(most, count - pos));
    pos += skipped;
    return skipped;
  }

  public synchronized int available() { return count - pos; }
  public boolean markSupported() { return true; }
  public void mark(int limit) { mark = pos; }
  public synchronized void reset() { pos = mark; }
}
