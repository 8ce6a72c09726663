package java.lang;

import java.io.IOException;

/** Prints a throwable with its causes and what it suppressed, by lines to spare the heap. */
final class TracePrinter {
  private final Appendable out;
  private Seen seen;

  private static final class Seen {
    Throwable thrown;
    Seen next;
  }

  private TracePrinter(Appendable out) {
    this.out = out;
  }

  /** The target must be one that throws no IOException. */
  static void print(Throwable thrown, Appendable out) {
    synchronized (out) {
      try {
        new TracePrinter(out).printChain(thrown, "", "", new StackTraceElement[0]);
      } catch (IOException impossible) {
        throw new AssertionError(impossible);
      }
    }
  }

  private void printChain(Throwable first, String indent, String role, StackTraceElement[] outer)
      throws IOException {
    for (Throwable thrown = first; thrown != null; thrown = thrown.getCause()) {
      String caption = indent + role;
      if (!remember(thrown)) {
        out.append(caption + "[CIRCULAR REFERENCE: " + thrown + "]\n");
        return;
      }
      out.append(caption + thrown + "\n");
      StackTraceElement[] frames = thrown.elements();
      printFrames(frames, indent, outer);
      for (Throwable suppressed : thrown.getSuppressed()) {
        printChain(suppressed, indent + "\t", "Suppressed: ", frames);
      }
      outer = frames;
      role = "Caused by: ";
    }
  }

  private void printFrames(StackTraceElement[] frames, String indent, StackTraceElement[] outer)
      throws IOException {
    int shared = 0;
    while (shared < Math.min(frames.length, outer.length)
        && frames[frames.length - 1 - shared].equals(outer[outer.length - 1 - shared])) {
      shared++;
    }
    for (int index = 0; index < frames.length - shared; index++) {
      out.append(indent + "\tat " + frames[index] + "\n");
    }
    if (shared > 0) {
      out.append(indent + "\t... " + shared + " more\n");
    }
  }

  /** False if it was printed before. */
  private boolean remember(Throwable thrown) {
    for (Seen earlier = seen; earlier != null; earlier = earlier.next) {
      if (earlier.thrown == thrown) {
        return false;
      }
    }
    Seen latest = new Seen();
    latest.thrown = thrown;
    latest.next = seen;
    seen = latest;
    return true;
  }
}
