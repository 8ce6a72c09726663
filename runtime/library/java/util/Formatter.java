package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;

/** Has every conversion but those of dates and times. */
public final class Formatter implements Closeable, Flushable {
  /** Null once closed. */
  private Appendable out;
  private IOException failure;

  public Formatter() { out = new StringBuilder(); }
  public Formatter(Appendable out) { this.out = out == null ? new StringBuilder() : out; }
  public Formatter(PrintStream out) { this.out = Objects.requireNonNull(out); }
  public Formatter(Locale locale) { this(); }
  public Formatter(Appendable out, Locale locale) { this(out); }

  public Appendable out() {
    if (out == null) {
      throw new FormatterClosedException();
    }
    return out;
  }

  public IOException ioException() { return failure; }
  public String toString() { return out().toString(); }

  public void flush() {
    try {
      if (out() instanceof Flushable flushable) {
        flushable.flush();
      }
    } catch (IOException thrown) {
      failure = thrown;
    }
  }

  public void close() {
    try {
      if (out instanceof Closeable closeable) {
        closeable.close();
      }
    } catch (IOException thrown) {
      failure = thrown;
    } finally {
      out = null;
    }
  }

  public Formatter format(Locale locale, String format, Object... arguments) {
    return format(format, arguments);
  }

  public Formatter format(String format, Object... arguments) {
    Appendable target = out();
    if (target instanceof StringBuilder text) {
      expand(text, format, arguments);
      return this;
    }
    StringBuilder text = new StringBuilder();
    try {
      expand(text, format, arguments);
    } finally {
      // One append keeps a line whole, and what precedes a faulty argument is still printed.
      try {
        target.append(text);
      } catch (IOException thrown) {
        failure = thrown;
      }
    }
    return this;
  }

  private static void expand(StringBuilder text, String format, Object[] arguments) {
    int done = 0;
    int ordinary = 0;
    int index = -1;
    for (FormatSpecifier field = FormatSpecifier.parseAll(format); field != null;
        field = field.next) {
      if (done < field.start) {
        text.append(format, done, field.start);
      }
      done = field.end;
      Object argument = null;
      if (field.conversion != '%' && field.conversion != 'n') {
        if ((field.flags & FormatSpecifier.PREVIOUS) == 0) {
          index = field.index > 0 ? field.index - 1 : ordinary++;
        }
        if (index < 0 || arguments != null && index >= arguments.length) {
          throw new MissingFormatArgumentException(field.toString());
        }
        argument = arguments == null ? null : arguments[index];
      }
      FormatOutput.append(text, field, argument);
    }
    text.append(format, done, format.length());
  }
}
