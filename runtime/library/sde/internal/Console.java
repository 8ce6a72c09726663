package sde.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** Standard output (1) or standard error (2), unbuffered. */
public final class Console extends OutputStream {
  private final int stream;

  public Console(int stream) {
    this.stream = stream;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int count) throws IOException {
    // Tested here first, so that printing does not load Objects.
    if ((from | count) < 0 || count > bytes.length - from) {
      Objects.checkFromIndexSize(from, count, bytes.length);
    }
    if (!Vm.write(stream, bytes, from, count)) {
      throw new IOException("cannot write to the console");
    }
  }
}
