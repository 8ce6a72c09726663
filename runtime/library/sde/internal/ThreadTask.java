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

  /**
   * Takes the way to the thread's end once, to no effect, so that its code is loaded. Otherwise the
   * end could fail for want of memory, and a joiner would wait for ever.
   */
  public void rehearse() {
    run();
  }

  @Override
  protected void run() {
    boolean isReal = current() == this;
    try {
      if (isReal) {
        body.run();
      }
    } catch (Throwable thrown) {
      try {
        report(thrown);
      } catch (Throwable unreportable) {
        // There was no room even to name it, and the thread must end all the same.
      }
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
    // First, since there may be no room for a monitor. Then no joiner holds one either.
    ended = current() == this;
    synchronized (thread) {
      signal(ended ? thread : this, true);
    }
  }
}
