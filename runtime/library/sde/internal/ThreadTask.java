package sde.internal;

/** The task of a java.lang.Thread. Thread.taskOf gives it to the rest of the library. */
public final class ThreadTask extends Task {
  public final Thread thread;

  /** What it runs: the thread, or something that prepares for it. */
  public Runnable body;

  /** May be real-time, which Thread.setPriority does not allow. */
  private int priority;

  private boolean ended;

  public ThreadTask(Thread thread, int priority) {
    this.thread = thread;
    body = thread;
    this.priority = priority;
  }

  public int priority() {
    return priority;
  }

  /** Takes any priority up to GREATEST_REAL_TIME, before or after the start. */
  public void prioritize(int wanted) {
    priority = wanted;
    setPriority(wanted);
  }

  public boolean hasEnded() {
    return ended;
  }

  @Override
  protected void run() {
    try {
      body.run();
    } catch (Throwable thrown) {
      report(thrown);
    }
    finish();
  }

  public void report(Throwable thrown) {
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    } catch (Throwable again) {
      Vm.writeFailure(thrown);
    }
  }

  @Override
  protected void finish() {
    synchronized (thread) {
      ended = true;
      signal(thread, true);
    }
  }
}
