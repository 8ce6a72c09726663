package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

public class PrintWriter extends Writer {
  protected Writer out;
  private final boolean autoFlush;
  private PrintStream stream;
  private boolean failed;

  public PrintWriter(Writer out) { this(out, false); }

  public PrintWriter(Writer out, boolean autoFlush) {
    super(out);
    this.out = out;
    this.autoFlush = autoFlush;
  }

  public PrintWriter(OutputStream out) { this(out, false); }
  public PrintWriter(OutputStream out, boolean autoFlush) {
    this(out, autoFlush, Charset.defaultCharset());
  }

  public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
    this(new OutputStreamWriter(out, charset), autoFlush);
    stream = out instanceof PrintStream ? (PrintStream) out : null;
  }

  public void write(int unit) {
    try {
      Buffers.open(out).write(unit);
    } catch (IOException failure) {
      failed = true;
    }
  }

  public void write(char[] chars, int from, int count) {
    try {
      Buffers.open(out).write(chars, from, count);
    } catch (IOException failure) {
      failed = true;
    }
  }

  public void write(String text, int from, int count) { send(text, from, count); }
  public void write(char[] chars) { write(chars, 0, chars.length); }
  public void write(String text) { write(text, 0, text.length()); }

  private void send(String text, int from, int count) {
    try {
      synchronized (lock) {
        Buffers.open(out).write(text, from, count);
      }
    } catch (IOException failure) {
      failed = true;
    }
  }

  public void flush() {
    try {
      Buffers.open(out).flush();
    } catch (IOException failure) {
      failed = true;
    }
  }

  public void close() {
    try {
      if (out != null) {
        out.close();
      }
      out = null;
    } catch (IOException failure) {
      failed = true;
    }
  }

  public boolean checkError() {
    if (out != null) {
      flush();
    }
    return out instanceof PrintWriter inner ? inner.checkError()
        : stream != null                    ? stream.checkError()
                                            : failed;
  }

  protected void setError() { failed = true; }
  protected void clearError() { failed = false; }

  public void print(boolean value) { write(String.valueOf(value)); }
  public void print(char value) { write(value); }
  public void print(int value) { write(Integer.toString(value)); }
  public void print(long value) { write(Long.toString(value)); }
  public void print(float value) { write(Float.toString(value)); }
  public void print(double value) { write(Double.toString(value)); }
  public void print(char[] text) { write(text); }
  public void print(String text) { write(text == null ? "null" : text); }
  public void print(Object value) { write(String.valueOf(value)); }

  public void println() {
    send("\n", 0, 1);
    if (autoFlush) {
      flush();
    }
  }

  public void println(boolean value) { printLine(String.valueOf(value)); }
  public void println(char value) { printLine(String.valueOf(value)); }
  public void println(int value) { printLine(Integer.toString(value)); }
  public void println(long value) { printLine(Long.toString(value)); }
  public void println(float value) { printLine(Float.toString(value)); }
  public void println(double value) { printLine(Double.toString(value)); }
  public void println(char[] text) { printLine(new String(text)); }
  public void println(String text) { printLine(text); }
  public void println(Object value) { printLine(String.valueOf(value)); }

  private void printLine(String text) {
    synchronized (lock) {
      print(text);
      println();
    }
  }

  public PrintWriter printf(String format, Object... arguments) {
    return format(format, arguments);
  }
  public PrintWriter printf(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments);
  }
  public PrintWriter format(Locale locale, String format, Object... arguments) {
    return format(format, arguments);
  }

  public PrintWriter format(String format, Object... arguments) {
    new Formatter(this).format(format, arguments);
    if (autoFlush) {
      flush();
    }
    return this;
  }

  public PrintWriter append(CharSequence text) {
    write(String.valueOf(text));
    return this;
  }

  public PrintWriter append(CharSequence text, int from, int to) {
    return append(part(text, from, to));
  }

  public PrintWriter append(char unit) {
    write(unit);
    return this;
  }
}
