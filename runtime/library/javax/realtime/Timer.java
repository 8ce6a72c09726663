package javax.realtime;

import sde.internal.Task;

/**
 * An event that a clock fires. While it is active it has a thread, one priority above its most
 * urgent handler: so it counts the firings of a busy handler, and delays nothing far above it.
 */
public abstract class Timer extends AsyncEvent {
  private HighResolutionTime time;

  /** The next expiry, as System.nanoTime. */
  private long next;

  private boolean isActive;
  private boolean isEnabled;
  private boolean isDestroyed;

  /** The priority of its thread, or null if it has none. */
  private PriorityParameters urgency;

  protected Timer(HighResolutionTime time, Clock clock, AsyncEventHandler handler) {
    super(false);
    Clock.orRealtime(clock).requireRealtime();
    this.time = startOf(time);
    if (handler != null) {
      add(handler);
    }
  }

  public void start() {
    start(false);
  }

  public void start(boolean disabled) {
    synchronized (lock) {
      requireUsable();
      if (isActive) {
        throw new IllegalStateException("the timer is active");
      }
      activate(Math.max(time.deadline(), System.nanoTime()), !disabled);
    }
  }

  /** Returns whether it was running. It can be started again. */
  public boolean stop() {
    synchronized (lock) {
      boolean wasRunning = isRunning();
      isActive = false;
      setHolding(false);
      lock.notify();
      return wasRunning;
    }
  }

  /** It goes on counting, but fires nothing. */
  public void disable() {
    setEnabled(false);
  }

  public void enable() {
    setEnabled(true);
  }

  public boolean isRunning() {
    requireUsable();
    return isActive && isEnabled;
  }

  public void destroy() {
    synchronized (lock) {
      stop();
      setHandler(null);
      isDestroyed = true;
    }
  }

  /** Moves the next firing of an active timer, or else the first. Null changes nothing. */
  public void reschedule(HighResolutionTime time) {
    synchronized (lock) {
      requireUsable();
      if (time != null && isActive) {
        activate(Math.max(time.deadline(), System.nanoTime()), isEnabled);
      } else if (time != null) {
        this.time = startOf(time);
      }
    }
  }

  public Clock getClock() {
    requireUsable();
    return Clock.getRealtimeClock();
  }

  public AbsoluteTime getFireTime() {
    return getFireTime(null);
  }

  public AbsoluteTime getFireTime(AbsoluteTime dest) {
    synchronized (lock) {
      if (!isActive) {
        throw new IllegalStateException("the timer is not active");
      }
      return RealtimeClock.timeOf(next, AbsoluteTime.orNew(dest));
    }
  }

  @Override
  public void addHandler(AsyncEventHandler handler) {
    synchronized (lock) {
      requireUsable();
      super.addHandler(handler);
      // Its thread may need a higher priority now.
      lock.notify();
    }
  }

  @Override
  public void fire() {
    throw new UnsupportedOperationException("only its clock fires a timer");
  }

  @Override
  public void bindTo(String happening) {
    throw new UnsupportedOperationException("only its clock fires a timer");
  }

  /** A copy of a time that can be waited for. Null stands for at once. */
  static HighResolutionTime startOf(HighResolutionTime time) {
    if (time == null) {
      return new RelativeTime();
    }
    time.deadline();
    return (HighResolutionTime) time.clone();
  }

  /** The nanoseconds between firings, or 0 if there is only one. */
  long interval() {
    return 0;
  }

  void expire(int count) {
    release(count);
  }

  final void requireUsable() {
    if (isDestroyed) {
      throw new IllegalStateException("the timer is destroyed");
    }
  }

  final void activate(long first, boolean enabled) {
    synchronized (lock) {
      if (urgency == null) {
        PriorityParameters priority = new PriorityParameters(duePriority());
        Thread thread = new RealtimeThread("timer", priority, new Counting());
        thread.setDaemon(true);
        thread.start();
        urgency = priority;
      }
      setHolding(true);
      next = first;
      isActive = true;
      isEnabled = enabled;
      lock.notify();
    }
  }

  /** Fires for every expiry that has passed. */
  final void catchUp() {
    synchronized (lock) {
      long late = System.nanoTime() - next;
      if (!isActive || late < 0) {
        return;
      }
      long interval = interval();
      long count = interval == 0 ? 1 : late / interval + 1;
      next += count * interval;
      isActive = interval != 0;
      if (isEnabled) {
        expire((int) Math.min(count, Integer.MAX_VALUE));
      }
    }
  }

  private void setEnabled(boolean enabled) {
    synchronized (lock) {
      requireUsable();
      // An expiry that its thread has not yet seen belongs to the state that it came in.
      catchUp();
      isEnabled = enabled;
    }
  }

  private int duePriority() {
    return Math.min(greatestPriority() + 1, Task.GREATEST_REAL_TIME);
  }

  private final class Counting implements Runnable {
    @Override
    public void run() {
      synchronized (lock) {
        try {
          for (catchUp(); isActive; catchUp()) {
            if (urgency.getPriority() != duePriority()) {
              urgency.setPriority(duePriority());
            }
            Task.await(lock, next);
          }
        } finally {
          isActive = false;
          urgency = null;
          setHolding(false);
        }
      }
    }
  }
}
