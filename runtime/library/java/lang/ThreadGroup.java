package java.lang;

/** A name and a handler of uncaught exceptions. A group does not list its threads. */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
  private static ThreadGroup main;

  private final ThreadGroup parent;
  private final String name;

  private ThreadGroup() {
    parent = null;
    name = "system";
  }

  public ThreadGroup(String name) {
    this(Thread.currentThread().getThreadGroup(), name);
  }

  public ThreadGroup(ThreadGroup parent, String name) {
    if (parent == null) {
      throw new NullPointerException();
    }
    this.parent = parent;
    this.name = name;
  }

  static synchronized ThreadGroup main() {
    if (main == null) {
      main = new ThreadGroup(new ThreadGroup(), "main");
    }
    return main;
  }

  public final String getName() {
    return name;
  }

  public final ThreadGroup getParent() {
    return parent;
  }

  public final int getMaxPriority() {
    return Thread.MAX_PRIORITY;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    Thread.UncaughtExceptionHandler handler =
        parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
    if (handler != null) {
      handler.uncaughtException(thread, thrown);
      return;
    }
    synchronized (System.err) {
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      thrown.printStackTrace(System.err);
    }
  }

  @Override
  public String toString() {
    return getClass().getName() + "[name=" + name + ",maxpri=" + getMaxPriority() + "]";
  }
}
