package sde.internal;

/**
 * The machine's side of a thread. Its fields are laid out by objects.task. Deadlines are values of
 * Vm.nanoTime, or NEVER.
 */
public abstract class Task {
  public static final long NEVER = Long.MAX_VALUE;

  /** Priorities 1 to 10 are ordinary, and these are real-time. */
  public static final int LEAST_REAL_TIME = 11, GREATEST_REAL_TIME = 38;

  /** The results of {@link #state}. The order is that of threads.status. */
  public static final int ABSENT = 0, READY = 1, BLOCKED = 2, WAITING = 3, TIMED_WAITING = 4;

  private int record;

  /** Releases that {@link #awaitRelease} has yet to take. */
  private int releases;

  /** Set by {@link #interrupt}, and cleared by the library. No wait blocks while it is set. */
  public boolean interrupted;

  /** While it is set {@link #awaitRelease} does not block. {@link #addReleases} makes it look. */
  public boolean dismissed;

  /** The whole life of a started thread. It must throw nothing. */
  protected abstract void run();

  /** Ends a thread that was adopted, once the host's call on it is over. */
  protected abstract void finish();

  /** Null on the thread of a host's call, until a task adopts it. */
  public static native Task current();

  /** Makes this the task of the current thread, which has none. */
  public final native void adopt();

  /** False if there is no memory for another stack. */
  public final native boolean start(int priority, boolean daemon, int leastStackBytes);

  /** ABSENT before the start and after the end. */
  public final native int state();

  /** Has no effect on an absent thread. */
  public final native void setPriority(int priority);

  /** Sets {@link #interrupted}, and ends any sleep or wait. */
  public final native void interrupt();

  public static native void yieldTurn();

  /** Returns at the deadline or on an interrupt. */
  public static native void sleep(long deadline);

  /** The work of Object.wait. Returns false at once if the thread does not hold the lock. */
  public static native boolean await(Object lock, long deadline);

  /** The work of Object.notify and notifyAll. False if the thread does not hold the lock. */
  public static native boolean signal(Object lock, boolean all);

  public static native boolean holds(Object lock);

  /** Returns once every other thread is a daemon. */
  static native void awaitOthers();

  /** Takes one release, waiting for it until the deadline. Interrupts do not end the wait. */
  public static native boolean awaitRelease(long deadline);

  /** Adds to the count of releases, which stays at least 0, and returns what it was. */
  public final native int addReleases(int change);

  /** From now on, sdevm_fire of each event whose bit is set releases this started thread. */
  public final native void listen(int events);

  /** Turns priority inheritance on or off, for every monitor. */
  public static native void setInheritance(boolean on);

  /** Whether the scheduler has real-time priorities. */
  public static native boolean isRealTime();
}
