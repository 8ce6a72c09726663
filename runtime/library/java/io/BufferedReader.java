package java.io;

import java.util.Objects;
import sde.internal.Vm;

public class BufferedReader extends Reader {
  private static final int UNMARKED = -1, INVALID = -2;

  private final int size;
  private Reader in;
  private char[] chars;
  private int position;
  private int end;
  private int mark = UNMARKED;
  private int markLimit;

  /** The last line ended in a carriage return, so a line feed that follows belongs to it. */
  private boolean afterReturn;
  private boolean markedAfterReturn;

  public BufferedReader(Reader in) { this(in, Buffers.USUAL_SIZE); }

  public BufferedReader(Reader in, int size) {
    super(in);
    this.in = in;
    this.size = size;
    chars = new char[Buffers.firstSize(size)];
  }

  /** Reads more into a buffer that is used up. False at the end of the stream. */
  private boolean refill() throws IOException {
    Reader source = Buffers.open(in);
    int kept = mark < 0 ? 0 : end - mark;
    boolean wouldHaveFitted = end == chars.length && end < size;
    if (mark >= 0 && kept >= markLimit && !wouldHaveFitted) {
      mark = INVALID;
      kept = 0;
    }
    char[] next = kept < chars.length
        ? chars
        : new char[Buffers.nextSize(kept, 0, Math.max(size, markLimit))];
    System.arraycopy(chars, end - kept, next, 0, kept);
    chars = next;
    mark = Math.min(mark, 0);
    position = kept;
    end = kept;
    int got;
    do {
      got = source.read(chars, kept, chars.length - kept);
    } while (got == 0);
    end += Math.max(got, 0);
    return got > 0;
  }

  /** Whether there is a character to take at the position, waiting for one if need be. */
  private boolean hasMore() throws IOException {
    while (position < end || refill()) {
      boolean endsLastLine = afterReturn && chars[position] == '\n';
      afterReturn = false;
      if (!endsLastLine) {
        return true;
      }
      position++;
    }
    return false;
  }

  public synchronized int read() throws IOException {
    return position < end && !afterReturn || hasMore() ? chars[position++] : -1;
  }

  public synchronized int read(char[] to, int from, int most) throws IOException {
    Buffers.open(in);
    Objects.checkFromIndexSize(from, most, to.length);
    int done = 0;
    while (done < most && (done == 0 || in.ready()) && hasMore()) {
      int taken = Math.min(most - done, end - position);
      System.arraycopy(chars, position, to, from + done, taken);
      position += taken;
      done += taken;
    }
    return done == 0 && most > 0 ? -1 : done;
  }

  public synchronized String readLine() throws IOException {
    StringBuilder line = null;
    while (hasMore()) {
      int start = position;
      int stop = Vm.findChar(chars, start, Vm.findChar(chars, start, end, '\n'), '\r');
      position = stop;
      if (stop < end) {
        afterReturn = chars[position++] == '\r';
        return line == null ? new String(chars, start, stop - start)
                            : line.append(chars, start, stop - start).toString();
      }
      line = (line == null ? new StringBuilder() : line).append(chars, start, stop - start);
    }
    return line == null ? null : line.toString();
  }

  public synchronized boolean ready() throws IOException {
    Buffers.open(in);
    if (afterReturn && (position < end || in.ready() && refill())) {
      position += chars[position] == '\n' ? 1 : 0;
      afterReturn = false;
    }
    return position < end || in.ready();
  }

  public boolean markSupported() { return true; }

  public synchronized void mark(int limit) throws IOException {
    markLimit = checkedLimit(limit);
    Buffers.open(in);
    mark = position;
    markedAfterReturn = afterReturn;
  }

  public synchronized void reset() throws IOException {
    Buffers.open(in);
    if (mark < 0) {
      throw new IOException(mark == INVALID ? "Mark invalid" : "Stream not marked");
    }
    position = mark;
    afterReturn = markedAfterReturn;
  }

  public synchronized void close() throws IOException {
    Reader source = in;
    in = null;
    end = position;
    if (source != null) {
      source.close();
    }
  }
}
