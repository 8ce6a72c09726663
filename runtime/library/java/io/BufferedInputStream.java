package java.io;

public class BufferedInputStream extends FilterInputStream {
  protected volatile byte[] buf;
  protected int count;
  protected int pos;
  protected int markpos = -1;
  protected int marklimit;
  private final int size;

  public BufferedInputStream(InputStream in) { this(in, Buffers.USUAL_SIZE); }

  public BufferedInputStream(InputStream in, int size) {
    super(in);
    buf = new byte[Buffers.firstSize(size)];
    this.size = size;
  }

  /** Reads more into a buffer that is used up. False at the end of the stream. */
  private boolean refill() throws IOException {
    InputStream source = Buffers.open(in);
    if (markpos < 0 || pos == buf.length && markpos == 0 && pos >= Math.max(size, marklimit)) {
      markpos = -1;
      pos = 0;
    } else if (pos == buf.length) {
      pos -= markpos;
      byte[] next =
          markpos > 0 ? buf : new byte[Buffers.nextSize(pos, 0, Math.max(size, marklimit))];
      System.arraycopy(buf, markpos, next, 0, pos);
      buf = next;
      markpos = 0;
    }
    count = pos;
    count += Math.max(source.read(buf, pos, buf.length - pos), 0);
    return pos < count;
  }

  public synchronized int read() throws IOException {
    return pos < count || refill() ? buf[pos++] & 0xFF : -1;
  }

  public synchronized int read(byte[] bytes, int from, int most) throws IOException {
    InputStream source = Buffers.open(in);
    if ((from | most) < 0 || most > bytes.length - from) {
      throw new IndexOutOfBoundsException();
    }
    int done = 0;
    while (done < most && (done == 0 || source.available() > 0)) {
      int got = readOnce(bytes, from + done, most - done);
      if (got <= 0) {
        return done == 0 ? got : done;
      }
      done += got;
    }
    return done;
  }

  private int readOnce(byte[] bytes, int from, int most) throws IOException {
    if (pos >= count && most >= buf.length && markpos < 0) {
      return in.read(bytes, from, most);
    }
    if (pos >= count && !refill()) {
      return -1;
    }
    int taken = Math.min(most, count - pos);
    System.arraycopy(buf, pos, bytes, from, taken);
    pos += taken;
    return taken;
  }

  /** It goes on past the small buffer, as far as one of the full size would have reached. */
  public synchronized long skip(long most) throws IOException {
    InputStream source = Buffers.open(in);
    if (most > 0 && pos >= count && markpos < 0) {
      return source.skip(most);
    }
    long done = 0;
    while (done < most && done < size
        && (pos < count
            || (done == 0 || buf.length < size && source.available() > 0) && refill())) {
      int skipped = (int) Math.min(most - done, count - pos);
      pos += skipped;
      done += skipped;
    }
    return done;
  }

  public synchronized int available() throws IOException {
    return (int) Math.min((long) Buffers.open(in).available() + count - pos, Integer.MAX_VALUE);
  }
  public boolean markSupported() { return true; }

  public synchronized void mark(int limit) {
    marklimit = limit;
    markpos = pos;
  }

  public synchronized void reset() throws IOException {
    Buffers.open(in);
    if (markpos < 0) {
      throw new IOException("Resetting to invalid mark");
    }
    pos = markpos;
  }

  public void close() throws IOException {
    InputStream source = in;
    in = null;
    count = 0;
    if (source != null) {
      source.close();
    }
  }
}
