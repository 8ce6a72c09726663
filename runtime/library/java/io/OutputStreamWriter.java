package java.io;

import java.nio.charset.Charset;
import java.util.Objects;
import sde.internal.Coding;

public class OutputStreamWriter extends Writer {
  private final Charset charset;

  /** Null once closed. */
  private BufferedOutputStream out;

  /** A high surrogate that awaits its partner, or nothing. */
  private String pending = "";

  public OutputStreamWriter(OutputStream out) { this(out, Charset.defaultCharset()); }
  public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
    this(out, Coding.charset(charset));
  }

  public OutputStreamWriter(OutputStream out, Charset charset) {
    super(out);
    this.charset = Objects.requireNonNull(charset, "charset");
    this.out = new BufferedOutputStream(out);
  }

  public void write(char[] chars, int from, int count) throws IOException {
    encode(new String(chars, Objects.checkFromIndexSize(from, count, chars.length), count));
  }
  public void write(String text, int from, int count) throws IOException {
    encode(text.substring(from, from + count));
  }

  private synchronized void encode(String more) throws IOException {
    String text = pending.isEmpty() ? more : pending.concat(more);
    int whole = text.length();
    if (whole > 0 && Character.isHighSurrogate(text.charAt(whole - 1))) {
      whole--;
    }
    Buffers.open(out).write(text.substring(0, whole).getBytes(charset));
    pending = whole == text.length() ? "" : text.substring(whole);
  }

  public synchronized void flush() throws IOException { Buffers.open(out).flush(); }

  public synchronized void close() throws IOException {
    try (OutputStream last = out) {
      out = null;
      if (last != null) {
        last.write(pending.getBytes(charset));
      }
    }
  }
}
