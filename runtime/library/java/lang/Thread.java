package java.lang;

import sde.internal.Task;
import sde.internal.ThreadTask;
import sde.internal.Waits;

/** A green thread. Its monitor guards its start and its end, and joiners wait on it. */
public class Thread implements Runnable {
  public static final int MIN_PRIORITY = 1;
  public static final int NORM_PRIORITY = 5;
  public static final int MAX_PRIORITY = 10;

  public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

  public interface UncaughtExceptionHandler {
    void uncaughtException(Thread thread, Throwable thrown);
  }

  private static UncaughtExceptionHandler defaultHandler;
  private static int unnamedCount;
  private static long lastId;

  private final ThreadTask task;
  private final Runnable target;
  private final long id = nextId();
  private String name;
  private boolean daemon;
  private boolean started;
  private int stackBytes;
  private UncaughtExceptionHandler handler;

  /** Null stands for the main group, which is made only when asked for. */
  private ThreadGroup group;

  ThreadLocal.Values locals;

  /** Adopts the thread of a host's call. */
  private Thread(int priority) {
    task = new ThreadTask(this, priority);
    target = null;
    name = "main";
    started = true;
    task.rehearse();
    task.adopt();
  }

  public Thread() {
    this(null, null, nextName());
  }

  public Thread(Runnable target) {
    this(null, target, nextName());
  }

  public Thread(String name) {
    this(null, null, name);
  }

  public Thread(Runnable target, String name) {
    this(null, target, name);
  }

  public Thread(ThreadGroup group, Runnable target) {
    this(group, target, nextName());
  }

  public Thread(ThreadGroup group, String name) {
    this(group, null, name);
  }

  /** The size counts only if it is more than the machine gives every thread. */
  public Thread(ThreadGroup group, Runnable target, String name, long stackSize) {
    this(group, target, name);
    stackBytes = (int) Math.max(0, Math.min(stackSize, Integer.MAX_VALUE));
  }

  public Thread(ThreadGroup group, Runnable target, String name) {
    if (name == null) {
      throw new NullPointerException("'name' is null");
    }
    Thread parent = currentThread();
    task = new ThreadTask(this, Math.min(parent.getPriority(), MAX_PRIORITY));
    this.target = target;
    this.name = name;
    this.group = group == null ? parent.group : group;
    daemon = parent.daemon;
    locals = parent.locals == null ? null : parent.locals.inherited();
  }

  private static synchronized long nextId() {
    return ++lastId;
  }

  private static synchronized String nextName() {
    return "Thread-" + unnamedCount++;
  }

  /** For the library alone: no program can name the result's class. */
  public static ThreadTask taskOf(Thread thread) {
    return thread.task;
  }

  public static Thread currentThread() {
    Task current = Task.current();
    return current == null ? new Thread(NORM_PRIORITY) : ((ThreadTask) current).thread;
  }

  public static void yield() {
    Task.yieldTurn();
  }

  /** On one processor, what a spinning thread waits for can only happen once it gives way. */
  public static void onSpinWait() {
    Task.yieldTurn();
  }

  public static void sleep(long millis) throws InterruptedException {
    sleep(millis, 0);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    Waits.sleep(Waits.deadline(millis, nanos));
  }

  public static boolean holdsLock(Object lock) {
    if (lock == null) {
      throw new NullPointerException();
    }
    return Task.holds(lock);
  }

  public static boolean interrupted() {
    return Waits.takeInterrupt();
  }

  public void interrupt() {
    task.interrupt();
  }

  public boolean isInterrupted() {
    return task.interrupted;
  }

  public void start() {
    synchronized (this) {
      if (started) {
        throw new IllegalThreadStateException();
      }
      task.rehearse();
      started = true;
    }
    // Outside the monitor: a thread of higher priority runs at once, and needs it to end.
    if (!task.start(task.priority(), daemon, stackBytes)) {
      started = false;
      throw new OutOfMemoryError("unable to create thread: no room for its stack");
    }
  }

  @Override
  public void run() {
    if (target != null) {
      target.run();
    }
  }

  public final boolean isAlive() {
    return started && !task.hasEnded();
  }

  public final void join() throws InterruptedException {
    join(0, 0);
  }

  public final void join(long millis) throws InterruptedException {
    join(millis, 0);
  }

  public final synchronized void join(long millis, int nanos) throws InterruptedException {
    long deadline = millis == 0 && nanos == 0 ? Task.NEVER : Waits.deadline(millis, nanos);
    while (isAlive() && System.nanoTime() < deadline) {
      Waits.await(this, deadline);
    }
  }

  public State getState() {
    int state = task.state();
    if (!isAlive()) {
      return started ? State.TERMINATED : State.NEW;
    }
    return switch (state) {
      case Task.BLOCKED -> State.BLOCKED;
      case Task.WAITING -> State.WAITING;
      case Task.TIMED_WAITING -> State.TIMED_WAITING;
      default -> State.RUNNABLE;
    };
  }

  public final int getPriority() {
    return task.priority();
  }

  public final void setPriority(int priority) {
    if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
      throw new IllegalArgumentException();
    }
    if (!task.hasEnded()) {
      task.prioritize(priority);
    }
  }

  public final String getName() {
    return name;
  }

  public final void setName(String name) {
    if (name == null) {
      throw new NullPointerException("name cannot be null");
    }
    this.name = name;
  }

  public final boolean isDaemon() {
    return daemon;
  }

  public final void setDaemon(boolean on) {
    if (isAlive()) {
      throw new IllegalThreadStateException();
    }
    daemon = on;
  }

  public final boolean isVirtual() {
    return false;
  }

  public long getId() {
    return id;
  }

  public final long threadId() {
    return id;
  }

  public final ThreadGroup getThreadGroup() {
    if (task.hasEnded()) {
      return null;
    }
    return group == null ? ThreadGroup.main() : group;
  }

  /** The machine walks only the current thread's stack, so any other's trace is empty. */
  public StackTraceElement[] getStackTrace() {
    return task == Task.current() ? new Throwable().elements() : new StackTraceElement[0];
  }

  public static void dumpStack() {
    new Exception("Stack trace").printStackTrace();
  }

  public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
    return defaultHandler;
  }

  public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
    defaultHandler = handler;
  }

  public UncaughtExceptionHandler getUncaughtExceptionHandler() {
    return handler == null || task.hasEnded() ? getThreadGroup() : handler;
  }

  public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
    this.handler = handler;
  }

  @Override
  public String toString() {
    ThreadGroup owner = getThreadGroup();
    return "Thread[#" + id + "," + name + "," + getPriority() + ","
        + (owner == null ? "" : owner.getName()) + "]";
  }
}
