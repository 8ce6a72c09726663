package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import sde.internal.Coding;
import sde.internal.Vm;

/** Holds nothing back: each print reaches the stream below at once, and a line as one write. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
  private static final int LONGEST_WRITE = 4096;

  private final boolean autoFlush;

  /** A subclass sees println as a print and a line's end, in case it overrides print. */
  private final boolean subclassed = getClass() != PrintStream.class;

  /** Made at the start, so that short messages can be printed when the heap is full. */
  private final char[] chars = new char[64];
  private final byte[] bytes = new byte[128];

  /** Null for UTF-8, so that most programs need no charsets. */
  private Writer encoder;

  /** A high surrogate that awaits its partner, or 0. */
  private char pending;
  private boolean failed;
  private boolean closing;

  public PrintStream(OutputStream out) { this(out, false); }

  public PrintStream(OutputStream out, boolean autoFlush) {
    super(out);
    if (out == null) {
      throw new NullPointerException("Null output stream");
    }
    this.autoFlush = autoFlush;
  }

  public PrintStream(OutputStream out, boolean autoFlush, String charset)
      throws UnsupportedEncodingException {
    this(out, autoFlush, Coding.charset(charset));
  }

  public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
    this(out, autoFlush);
    encoder = new OutputStreamWriter(new OutputStream() {
      public void write(int value) {
        PrintStream.this.write(value);
      }
      public void write(byte[] bytes, int from, int count) {
        PrintStream.this.write(bytes, from, count);
      }
    }, charset);
  }

  public synchronized void write(int value) {
    try {
      if (isOpen()) {
        out.write(value);
        if (autoFlush && value == '\n') {
          out.flush();
        }
      }
    } catch (IOException failure) {
      failed = true;
    }
  }

  public synchronized void write(byte[] bytes, int from, int count) {
    try {
      if (isOpen()) {
        out.write(bytes, from, count);
        if (autoFlush) {
          out.flush();
        }
      }
    } catch (IOException failure) {
      failed = true;
    }
  }

  public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

  public synchronized void flush() {
    try {
      if (isOpen()) {
        out.flush();
      }
    } catch (IOException failure) {
      failed = true;
    }
  }

  public synchronized void close() {
    if (closing) {
      return;
    }
    closing = true;
    try {
      out.flush();
      out.close();
    } catch (IOException failure) {
      failed = true;
    }
    out = null;
  }

  private boolean isOpen() {
    if (out == null) {
      failed = true;
    }
    return out != null;
  }

  public boolean checkError() {
    if (out != null) {
      flush();
    }
    return out instanceof PrintStream ? ((PrintStream) out).checkError() : failed;
  }

  protected void setError() { failed = true; }
  protected void clearError() { failed = false; }

  public void print(boolean value) { emit(String.valueOf(value), false); }
  public void print(char value) { emit(String.valueOf(value), false); }
  public void print(int value) { emit(Integer.toString(value), false); }
  public void print(long value) { emit(Long.toString(value), false); }
  public void print(float value) { emit(Float.toString(value), false); }
  public void print(double value) { emit(Double.toString(value), false); }
  public void print(char[] text) { emit(new String(text), false); }
  public void print(String text) { emit(text, false); }
  public void print(Object value) { emit(String.valueOf(value), false); }

  public void println() { emit("", true); }
  public void println(boolean value) { emit(String.valueOf(value), true); }
  public void println(char value) { emit(String.valueOf(value), true); }
  public void println(int value) { emit(Integer.toString(value), true); }
  public void println(long value) { emit(Long.toString(value), true); }
  public void println(float value) { emit(Float.toString(value), true); }
  public void println(double value) { emit(Double.toString(value), true); }
  public void println(char[] text) { emit(new String(text), true); }
  public void println(String text) { printLine(text); }
  public void println(Object value) { printLine(String.valueOf(value)); }

  private void printLine(String text) {
    if (!subclassed) {
      emit(text, true);
      return;
    }
    synchronized (this) {
      print(text);
      emit("", true);
    }
  }

  public PrintStream printf(String format, Object... arguments) {
    return format(format, arguments);
  }
  public PrintStream printf(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments);
  }
  public PrintStream format(Locale locale, String format, Object... arguments) {
    return format(format, arguments);
  }

  public PrintStream format(String format, Object... arguments) {
    new Formatter(this).format(format, arguments);
    return this;
  }

  public PrintStream append(CharSequence text) {
    print(String.valueOf(text));
    return this;
  }

  public PrintStream append(CharSequence text, int from, int to) {
    return append(Writer.part(text, from, to));
  }

  public PrintStream append(char value) {
    print(value);
    return this;
  }

  private synchronized void emit(String text, boolean endsLine) {
    if (text == null) {
      text = "null";
    }
    if (encoder != null) {
      emitEncoded(text, endsLine);
      return;
    }
    int length = text.length();
    if (length <= chars.length && pending == 0) {
      text.getChars(0, length, chars, 0);
      if (Vm.narrow(chars, 0, length, bytes, 0) == length) {
        if (endsLine) {
          bytes[length++] = '\n';
        }
        if (length > 0) {
          write(bytes, 0, length);
        }
        return;
      }
    }
    emitUtf8(text, endsLine);
  }

  private void emitEncoded(String text, boolean endsLine) {
    try {
      encoder.write(endsLine ? text.concat("\n") : text);
      encoder.flush();
    } catch (IOException failure) {
      failed = true;
    }
  }

  private void emitUtf8(String text, boolean endsLine) {
    int length = text.length();
    byte[] line = bufferFor(length);
    int size = 0;
    for (int from = 0; from < length;) {
      // A character takes at most 3 bytes; a pending surrogate and the line's end add 3 at most.
      int count = Math.min(Math.min(length - from, chars.length), (line.length - size - 3) / 3);
      if (count <= 0) {
        write(line, 0, size);
        size = 0;
        continue;
      }
      text.getChars(from, from + count, chars, 0);
      from += count;
      int ascii = pending == 0 ? Vm.narrow(chars, 0, count, line, size) : 0;
      size += ascii;
      for (int index = ascii; index < count; index++) {
        size = encode(chars[index], line, size);
      }
    }
    if (endsLine) {
      size = encode('\n', line, size);
    }
    write(line, 0, size);
  }

  private byte[] bufferFor(int length) {
    try {
      return new byte[3 * Math.min(length + 1, LONGEST_WRITE / 3)];
    } catch (OutOfMemoryError full) {
      return bytes;
    }
  }

  private int encode(char unit, byte[] line, int at) {
    int point = unit;
    boolean low = (unit & 0xFC00) == 0xDC00;
    if (low) {
      point = pending == 0 ? '?' : 0x10000 + ((pending & 0x3FF) << 10 | unit & 0x3FF);
    } else if (pending != 0) {
      line[at++] = '?';
    }
    pending = (unit & 0xFC00) == 0xD800 ? unit : 0;
    if (pending != 0) {
      return at;
    }
    if (point >= 0x80) {
      return Coding.putSequence(point, line, at);
    }
    line[at] = (byte) point;
    return at + 1;
  }
}
