package javax.realtime;

import sde.internal.Waits;

/** A thread above every ordinary one, and above an incremental collector. */
public class RealtimeThread extends Thread implements Schedulable {
  PriorityParameters scheduling;

  /** Its neighbours among the users of {@link #scheduling}, whose lock guards them. */
  RealtimeThread previousUser;
  RealtimeThread nextUser;

  private final Object lock = new Object();
  private ReleaseParameters release;

  /** Null unless it was started with periodic parameters. */
  private Periods periods;

  /** From its start until its run method ends. */
  private boolean isLive;

  public RealtimeThread() {
    this(null, null);
  }

  public RealtimeThread(SchedulingParameters scheduling) {
    this(scheduling, null);
  }

  public RealtimeThread(SchedulingParameters scheduling, ReleaseParameters release) {
    this(scheduling, release, null, null, null, null);
  }

  public RealtimeThread(SchedulingParameters scheduling, ReleaseParameters release,
      MemoryParameters memory, MemoryArea area, ProcessingGroupParameters group, Runnable logic) {
    super(logic);
    PriorityScheduler.requireRealTime();
    this.scheduling = PriorityScheduler.admit(scheduling);
    this.release = release;
    prioritize(this.scheduling.getPriority());
  }

  /** Serves a handler or a timer, on any scheduler. */
  RealtimeThread(String name, PriorityParameters scheduling, Runnable logic) {
    super(logic, name);
    this.scheduling = scheduling;
  }

  public static RealtimeThread currentRealtimeThread() {
    return (RealtimeThread) currentThread();
  }

  public static void sleep(HighResolutionTime time) throws InterruptedException {
    sleep(null, time);
  }

  public static void sleep(Clock clock, HighResolutionTime time) throws InterruptedException {
    Clock.orRealtime(clock).requireRealtime();
    Waits.sleep(HighResolutionTime.given(time).deadline());
  }

  /** Returns true at the next release, or false at once for a deadline that was missed. */
  public static boolean waitForNextPeriod() {
    if (!(currentThread() instanceof RealtimeThread thread) || thread.periods == null) {
      throw new IllegalThreadStateException("the current thread is not periodic");
    }
    return thread.periods.awaitNext();
  }

  @Override
  public void start() {
    synchronized (lock) {
      if (isLive || getState() != State.NEW) {
        throw new IllegalThreadStateException();
      }
      periods = release instanceof PeriodicParameters periodic ? new Periods(periodic) : null;
      taskOf(this).body = new Life();
      scheduling.addUser(this);
      isLive = true;
    }
    try {
      super.start();
    } catch (OutOfMemoryError noStack) {
      retire();
      throw noStack;
    }
  }

  /** Its next waitForNextPeriod lasts until a call of schedulePeriodic. */
  public void deschedulePeriodic() {
    if (periods != null) {
      periods.setDescheduled(true);
    }
  }

  public void schedulePeriodic() {
    if (periods != null) {
      periods.setDescheduled(false);
    }
  }

  @Override
  public Scheduler getScheduler() {
    return PriorityScheduler.instance();
  }

  @Override
  public SchedulingParameters getSchedulingParameters() {
    return scheduling;
  }

  @Override
  public void setSchedulingParameters(SchedulingParameters scheduling) {
    reschedule(PriorityScheduler.admit(scheduling));
  }

  @Override
  public ReleaseParameters getReleaseParameters() {
    return release;
  }

  @Override
  public void setReleaseParameters(ReleaseParameters release) {
    synchronized (lock) {
      if (isLive && (periods != null) != release instanceof PeriodicParameters) {
        throw new IllegalThreadStateException("a live thread cannot begin or cease to be periodic");
      }
      this.release = release;
      if (isLive && periods != null) {
        periods.parameters = (PeriodicParameters) release;
      }
    }
  }

  final void reschedule(PriorityParameters wanted) {
    synchronized (lock) {
      if (isLive) {
        scheduling.removeUser(this);
        wanted.addUser(this);
      } else {
        prioritize(wanted.getPriority());
      }
      scheduling = wanted;
    }
  }

  final void prioritize(int priority) {
    taskOf(this).prioritize(priority);
  }

  private void retire() {
    synchronized (lock) {
      isLive = false;
      scheduling.removeUser(this);
    }
  }

  private final class Life implements Runnable {
    @Override
    public void run() {
      try {
        if (periods != null) {
          periods.awaitFirst();
        }
        RealtimeThread.this.run();
      } finally {
        retire();
        if (periods != null) {
          periods.end();
        }
      }
    }
  }
}
