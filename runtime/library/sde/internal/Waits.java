package sde.internal;

/** Turns the machine's waits into Java's, with their time-outs and interrupts. */
public final class Waits {
  private static final long NANOS_PER_MILLI = 1_000_000;

  /** Longer waits, of 146 years or more, never end: their deadline could overflow. */
  private static final long MOST_MILLIS = Long.MAX_VALUE / 2 / NANOS_PER_MILLI;

  /** Counts the calls of Object.notify. No thread is pre-empted within an increment. */
  public static int notifications;

  private Waits() {}

  public static long deadline(long millis, int nanos) {
    if (millis < 0) {
      throw new IllegalArgumentException("timeout value is negative");
    }
    if (nanos < 0 || nanos >= NANOS_PER_MILLI) {
      throw new IllegalArgumentException("nanosecond timeout value out of range");
    }
    return millis > MOST_MILLIS
        ? Task.NEVER - 1 : Vm.nanoTime() + millis * NANOS_PER_MILLI + nanos;
  }

  public static void await(Object lock, long deadline) throws InterruptedException {
    int earlier = notifications;
    if (!Task.await(lock, deadline)) {
      throw notOwner();
    }
    if (takeInterrupt()) {
      // A notification may have come with the interrupt, and must not be lost with this thread.
      if (notifications != earlier) {
        lock.notify();
      }
      throw new InterruptedException();
    }
  }

  public static void sleep(long deadline) throws InterruptedException {
    Task.sleep(deadline);
    if (takeInterrupt()) {
      throw new InterruptedException("sleep interrupted");
    }
  }

  /** Clears the current thread's interrupt, and tells whether it had one. */
  public static boolean takeInterrupt() {
    Task task = Task.current();
    if (task == null || !task.interrupted) {
      return false;
    }
    task.interrupted = false;
    return true;
  }

  public static RuntimeException notOwner() {
    return new IllegalMonitorStateException("current thread is not owner");
  }
}
