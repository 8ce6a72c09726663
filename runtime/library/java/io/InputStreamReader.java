package java.io;

import java.nio.charset.Charset;
import java.util.Objects;
import sde.internal.Coding;

/** Decodes a chunk at a time, and holds back a character whose last bytes have yet to come. */
public class InputStreamReader extends Reader {
  private final Charset charset;
  private final byte[] bytes = new byte[512];
  private InputStream in;
  private int held;
  private String decoded = "";
  private int position;

  public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }
  public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
    this(in, Coding.charset(charset));
  }

  public InputStreamReader(InputStream in, Charset charset) {
    super(in);
    this.in = in;
    this.charset = Objects.requireNonNull(charset, "charset");
  }

  /** False at the end of the stream. */
  private boolean decodeMore() throws IOException {
    while (position == decoded.length()) {
      int got = in.read(bytes, held, bytes.length - held);
      if (got == 0) {
        throw new IOException("Underlying input stream returned zero bytes");
      }
      if (got < 0 && held == 0) {
        return false;
      }
      int end = held + Math.max(got, 0);
      int whole = got < 0 ? end : wholeCharacters(end);
      decoded = new String(bytes, 0, whole, charset);
      position = 0;
      held = end - whole;
      System.arraycopy(bytes, whole, bytes, 0, held);
    }
    return true;
  }

  /** The length of the longest prefix that no later byte can change the meaning of. */
  private int wholeCharacters(int end) {
    if (Coding.of(charset) != Coding.UTF_8) {
      return end;
    }
    int lead = end - 1;
    while (lead > 0 && lead > end - 3 && (bytes[lead] & 0xC0) == 0x80) {
      lead--;
    }
    int first = bytes[lead] & 0xFF;
    int size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1;
    return lead + size > end ? lead : end;
  }

  public synchronized int read() throws IOException {
    Buffers.open(in);
    return decodeMore() ? decoded.charAt(position++) : -1;
  }

  public synchronized int read(char[] chars, int from, int most) throws IOException {
    Buffers.open(in);
    if ((from | most) < 0 || most > chars.length - from) {
      throw new IndexOutOfBoundsException();
    }
    int done = 0;
    while (done < most && (done == 0 || in.available() > 0) && decodeMore()) {
      int taken = Math.min(most - done, decoded.length() - position);
      decoded.getChars(position, position + taken, chars, from + done);
      position += taken;
      done += taken;
    }
    return done == 0 && most > 0 ? -1 : done;
  }

  public synchronized boolean ready() throws IOException {
    return Buffers.open(in).available() > 0 || position < decoded.length();
  }

  public synchronized void close() throws IOException {
    InputStream source = in;
    in = null;
    if (source != null) {
      source.close();
    }
  }
}
