package sde.internal;

import java.util.Arrays;

/** A stack trace is kept as pairs of a method and a position, and named only when asked for. */
public final class Trace {
  private static final int MOST_FRAMES = 1024;

  private Trace() {}

  /** The current thread's frames, or null if the heap has no room for them. */
  public static int[] capture() {
    try {
      int[] frames = new int[2 * walk(null, MOST_FRAMES, 0, 0)];
      walk(frames, frames.length / 2, 0, 0);
      return frames;
    } catch (OutOfMemoryError full) {
      return null;
    }
  }

  /** Leaves out the machine's own frames, and those that made the throwable. */
  public static StackTraceElement[] describe(int[] frames, Throwable thrown) {
    int length = frames == null ? 0 : frames.length;
    StackTraceElement[] elements = new StackTraceElement[length / 2];
    int count = 0;
    for (int at = 0; at < length; at += 2) {
      int type = owner(frames[at]);
      String method = Types.text(nameSymbol(frames[at]));
      boolean makesThrowable = count == 0 && Types.isSubtype(Types.of(thrown), type)
          && (method.equals("<init>") || method.equals("fillInStackTrace"));
      if (!makesThrowable && !Types.isHidden(type)) {
        int file = Types.sourceFileSymbol(type);
        elements[count++] = new StackTraceElement(Types.name(type), method,
            file == 0 ? null : Types.text(file), line(frames[at], frames[at + 1]));
      }
    }
    return Arrays.copyOf(elements, count);
  }

  /** Counts the frames, and stores them if there is an array. Pass zeros to start. */
  private static native int walk(int[] frames, int most, int count, int position);

  private static native int owner(int method);

  private static native int nameSymbol(int method);

  private static native int line(int method, int position);
}
