package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import sde.internal.Trace;

/** Constructors run when the stack or the heap is full, so they allocate only the raw trace. */
public class Throwable implements Serializable {
  private final String message;

  /** This throwable itself until a cause is given. */
  private Throwable cause = this;

  /** The raw int[] of Trace.capture until it is described; then a StackTraceElement[]. */
  private Object trace;

  /** Its first suppressedCount elements count. */
  private Throwable[] suppressed;

  private int suppressedCount;
  private boolean ignoresSuppressed;
  private boolean hasNoTrace;

  public Throwable() {
    message = null;
    fillInStackTrace();
  }

  public Throwable(String message) {
    fillInStackTrace();
    this.message = message;
  }

  public Throwable(String message, Throwable cause) {
    fillInStackTrace();
    this.message = message;
    this.cause = cause;
  }

  public Throwable(Throwable cause) {
    this(cause == null ? null : cause.toString(), cause);
  }

  protected Throwable(String message, Throwable cause, boolean suppresses, boolean hasTrace) {
    if (hasTrace) {
      fillInStackTrace();
    }
    this.message = message;
    this.cause = cause;
    ignoresSuppressed = !suppresses;
    hasNoTrace = !hasTrace;
  }

  public String getMessage() {
    return message;
  }

  public String getLocalizedMessage() {
    return getMessage();
  }

  public Throwable getCause() {
    return cause == this ? null : cause;
  }

  public synchronized Throwable initCause(Throwable first) {
    if (cause != this) {
      throw new IllegalStateException(
          "Can't overwrite cause with " + (first == null ? "a null" : first), this);
    }
    if (first == this) {
      throw new IllegalArgumentException("Self-causation not permitted", this);
    }
    cause = first;
    return this;
  }

  @Override
  public String toString() {
    String name = getClass().getName();
    String detail = getLocalizedMessage();
    return detail == null ? name : name + ": " + detail;
  }

  public Throwable fillInStackTrace() {
    if (!hasNoTrace) {
      trace = Trace.capture();
    }
    return this;
  }

  public StackTraceElement[] getStackTrace() {
    return elements().clone();
  }

  final StackTraceElement[] elements() {
    Object known = trace;
    if (!(known instanceof StackTraceElement[])) {
      known = Trace.describe((int[]) known, this);
      trace = known;
    }
    return (StackTraceElement[]) known;
  }

  public void setStackTrace(StackTraceElement[] elements) {
    StackTraceElement[] copy = elements.clone();
    for (int index = 0; index < copy.length; index++) {
      if (copy[index] == null) {
        throw new NullPointerException("stackTrace[" + index + "]");
      }
    }
    if (!hasNoTrace) {
      trace = copy;
    }
  }

  public final synchronized void addSuppressed(Throwable other) {
    if (other == this) {
      throw new IllegalArgumentException("Self-suppression not permitted", other);
    }
    if (other == null) {
      throw new NullPointerException("Cannot suppress a null exception.");
    }
    if (!ignoresSuppressed) {
      if (suppressed == null || suppressedCount == suppressed.length) {
        suppressed = copySuppressed(2 * suppressedCount + 1);
      }
      suppressed[suppressedCount++] = other;
    }
  }

  public final synchronized Throwable[] getSuppressed() {
    return copySuppressed(suppressedCount);
  }

  private Throwable[] copySuppressed(int length) {
    Throwable[] copy = new Throwable[length];
    if (suppressed != null) {
      System.arraycopy(suppressed, 0, copy, 0, suppressedCount);
    }
    return copy;
  }

  public void printStackTrace() {
    printStackTrace(System.err);
  }

  public void printStackTrace(PrintStream out) {
    TracePrinter.print(this, out);
  }

  public void printStackTrace(PrintWriter out) {
    TracePrinter.print(this, out);
  }
}
