package java.io;

public class FilterOutputStream extends OutputStream {
  protected OutputStream out;
  private boolean closed;

  public FilterOutputStream(OutputStream out) { this.out = out; }
  public void write(int value) throws IOException { out.write(value); }
  public void flush() throws IOException { out.flush(); }

  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    Throwable unflushed = null;
    try {
      flush();
    } catch (Throwable failure) {
      unflushed = failure;
      throw failure;
    } finally {
      closeAfter(unflushed);
    }
  }

  /** A failure to close outranks a failure to flush. */
  private void closeAfter(Throwable unflushed) throws IOException {
    try {
      out.close();
    } catch (Throwable failure) {
      if (unflushed != null && unflushed != failure) {
        failure.addSuppressed(unflushed);
      }
      throw failure;
    }
  }
}
