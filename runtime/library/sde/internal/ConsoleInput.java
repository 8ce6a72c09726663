package sde.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Standard input. It takes a buffer only once it is read in small pieces. */
public final class ConsoleInput extends InputStream {
  private static final int BUFFER_BYTES = 512;

  private byte[] buffer;
  private int position;
  private int limit;
  private boolean closed;

  @Override
  public synchronized int read() throws IOException {
    return position < limit || refill() ? buffer[position++] & 0xFF : -1;
  }

  @Override
  public synchronized int read(byte[] bytes, int from, int count) throws IOException {
    Objects.checkFromIndexSize(from, count, bytes.length);
    if (count == 0) {
      return 0;
    }
    if (position == limit && count >= BUFFER_BYTES) {
      int received = receive(bytes, from, count);
      return received == 0 ? -1 : received;
    }
    if (position == limit && !refill()) {
      return -1;
    }
    int taken = Math.min(count, limit - position);
    System.arraycopy(buffer, position, bytes, from, taken);
    position += taken;
    return taken;
  }

  @Override
  public synchronized int available() {
    return limit - position;
  }

  @Override
  public synchronized void close() {
    closed = true;
    position = limit;
  }

  private boolean refill() throws IOException {
    if (buffer == null) {
      buffer = new byte[BUFFER_BYTES];
    }
    limit = receive(buffer, 0, BUFFER_BYTES);
    position = 0;
    return limit > 0;
  }

  private int receive(byte[] bytes, int from, int count) throws IOException {
    if (closed) {
      throw new IOException("Stream closed");
    }
    int received = Vm.read(bytes, from, count);
    if (received < 0) {
      throw new IOException("cannot read standard input");
    }
    return received;
  }
}
