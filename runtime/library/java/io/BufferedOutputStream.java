package java.io;

import java.util.Arrays;

public class BufferedOutputStream extends FilterOutputStream {
  protected byte[] buf;
  protected int count;
  private final int size;

  public BufferedOutputStream(OutputStream out) { this(out, Buffers.USUAL_SIZE); }

  public BufferedOutputStream(OutputStream out, int size) {
    super(out);
    buf = new byte[Buffers.firstSize(size)];
    this.size = size;
  }

  public synchronized void write(int value) throws IOException {
    if (count == buf.length) {
      makeRoom(1);
    }
    buf[count++] = (byte) value;
  }

  public synchronized void write(byte[] bytes, int from, int length) throws IOException {
    if (length >= size) {
      drain();
      out.write(bytes, from, length);
      return;
    }
    if (length > buf.length - count) {
      makeRoom(length);
    }
    System.arraycopy(bytes, from, buf, count, length);
    count += length;
  }

  private void makeRoom(int length) throws IOException {
    if (length > size - count) {
      drain();
    }
    if (length > buf.length - count) {
      buf = Arrays.copyOf(buf, Buffers.nextSize(buf.length, count + length, size));
    }
  }

  private void drain() throws IOException {
    if (count > 0) {
      out.write(buf, 0, count);
      count = 0;
    }
  }

  public synchronized void flush() throws IOException {
    drain();
    out.flush();
  }
}
