package javax.realtime;

import sde.internal.Task;

/**
 * The releases of one periodic thread. Each is a period after the one before, however late that
 * one ran, so nothing drifts. Times are values of System.nanoTime.
 */
final class Periods {
  PeriodicParameters parameters;

  private long release;

  /** The first release whose deadline has been neither met nor reported as missed. */
  private long unjudged;

  private boolean lastWasMiss;
  private boolean isDescheduled;

  /** Null unless there is a handler for missed deadlines. */
  private Watch watch;

  Periods(PeriodicParameters parameters) {
    this.parameters = parameters;
    release = Math.max(parameters.getStart().deadline(), System.nanoTime());
  }

  void awaitFirst() {
    unjudged = release;
    awaitRelease();
  }

  boolean awaitNext() {
    long period = parameters.getPeriod().length();
    if (System.nanoTime() - unjudged > parameters.getDeadline().length() && watch == null) {
      unjudged += period;
      // The RTSJ has the first false only report, and each later one use up a release as well.
      release += lastWasMiss ? period : 0;
      lastWasMiss = true;
      return false;
    }
    lastWasMiss = false;
    release += period;
    if (watch != null) {
      watch.catchUp();
    }
    if (isDescheduled) {
      awaitScheduling(period);
    }
    unjudged = Math.max(unjudged, release);
    awaitRelease();
    return true;
  }

  synchronized void setDescheduled(boolean descheduled) {
    isDescheduled = descheduled;
    notifyAll();
  }

  void end() {
    if (watch != null) {
      watch.stop();
      watch = null;
    }
  }

  /** The releases that pass meanwhile are dropped. */
  private void awaitScheduling(long period) {
    end();
    Task task = Task.current();
    boolean wasInterrupted = false;
    synchronized (this) {
      while (isDescheduled) {
        try {
          wait();
        } catch (InterruptedException interruption) {
          wasInterrupted = true;
        }
      }
    }
    task.interrupted |= wasInterrupted;
    release += Math.max(System.nanoTime() - release + period - 1, 0) / period * period;
  }

  private void awaitRelease() {
    AsyncEventHandler handler = parameters.getDeadlineMissHandler();
    if (watch != null && !watch.handledBy(handler)) {
      end();
    }
    if (handler != null) {
      watch = watch == null ? new Watch(handler) : watch;
      watch.activate(unjudged + parameters.getDeadline().length(), true);
    }
    // Nothing releases this task, so it is a sleep that no interrupt ends.
    Task.awaitRelease(release);
  }

  /** Expires at each deadline, unless the thread has moved it on by then. */
  private final class Watch extends Timer {
    Watch(AsyncEventHandler handler) {
      super(null, null, handler);
    }

    @Override
    long interval() {
      return parameters.getPeriod().length();
    }

    @Override
    void expire(int count) {
      unjudged += count * interval();
      isDescheduled = true;
      super.expire(count);
    }
  }
}
