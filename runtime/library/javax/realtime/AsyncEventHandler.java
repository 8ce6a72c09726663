package javax.realtime;

import sde.internal.Task;
import sde.internal.ThreadTask;

/**
 * Code that runs once for each firing of its events. It has a thread of its own for as long as
 * something can fire it. The fire count is that thread's count of releases, which the machine
 * raises by itself on an interrupt.
 */
public class AsyncEventHandler implements Schedulable {
  private final Object lock = new Object();
  private final Runnable logic;
  private PriorityParameters scheduling;
  private ReleaseParameters release;
  private boolean daemon = true;

  /** The events that can fire it. */
  private int holders;

  /** For each of the host's events, how many holders are bound to it. Null until one is. */
  private int[] bindings;

  /** Null when there is no holder and no firing left. */
  private RealtimeThread server;

  public AsyncEventHandler() {
    this(null);
  }

  public AsyncEventHandler(Runnable logic) {
    this(null, null, null, null, null, logic);
  }

  public AsyncEventHandler(SchedulingParameters scheduling, ReleaseParameters release,
      MemoryParameters memory, MemoryArea area, ProcessingGroupParameters group, Runnable logic) {
    this(scheduling, release, memory, area, group, false, logic);
  }

  public AsyncEventHandler(SchedulingParameters scheduling, ReleaseParameters release,
      MemoryParameters memory, MemoryArea area, ProcessingGroupParameters group, boolean nonheap) {
    this(scheduling, release, memory, area, group, nonheap, null);
  }

  public AsyncEventHandler(SchedulingParameters scheduling, ReleaseParameters release,
      MemoryParameters memory, MemoryArea area, ProcessingGroupParameters group, boolean nonheap,
      Runnable logic) {
    if (nonheap) {
      throw new IllegalArgumentException("there is no memory but the heap");
    }
    this.scheduling = PriorityScheduler.admit(scheduling);
    this.release = admit(release);
    this.logic = logic;
  }

  public void handleAsyncEvent() {
    if (logic != null) {
      logic.run();
    }
  }

  /** Handles the firings that are pending. */
  @Override
  public final void run() {
    while (getAndDecrementPendingFireCount() > 0) {
      handleAsyncEvent();
    }
  }

  public final boolean isDaemon() {
    return daemon;
  }

  public final void setDaemon(boolean on) {
    synchronized (lock) {
      if (server != null) {
        throw new IllegalThreadStateException("the handler is attached to an event");
      }
      daemon = on;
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
    synchronized (lock) {
      this.scheduling = PriorityScheduler.admit(scheduling);
      if (server != null) {
        server.reschedule(this.scheduling);
      }
    }
  }

  @Override
  public ReleaseParameters getReleaseParameters() {
    return release;
  }

  @Override
  public void setReleaseParameters(ReleaseParameters release) {
    this.release = admit(release);
  }

  /** The firing that is being handled is not among them. */
  protected int getPendingFireCount() {
    return addFirings(0);
  }

  protected int getAndClearPendingFireCount() {
    return addFirings(Integer.MIN_VALUE);
  }

  protected int getAndDecrementPendingFireCount() {
    return addFirings(-1);
  }

  protected int getAndIncrementPendingFireCount() {
    hold();
    int before = addFirings(1);
    letGo();
    return before;
  }

  final int priority() {
    return scheduling.getPriority();
  }

  /** Returns the count as it was. Only a holder may raise it. */
  final int addFirings(int change) {
    RealtimeThread thread = server;
    return thread == null ? 0 : Thread.taskOf(thread).addReleases(change);
  }

  final void hold() {
    synchronized (lock) {
      if (server == null) {
        RealtimeThread thread = new RealtimeThread("handler", scheduling, new Service());
        thread.setDaemon(daemon);
        thread.start();
        server = thread;
      }
      holders++;
      Thread.taskOf(server).dismissed = false;
    }
  }

  final void letGo() {
    synchronized (lock) {
      if (--holders == 0) {
        Thread.taskOf(server).dismissed = true;
        addFirings(0);
      }
    }
  }

  /** A holder gains (1) or loses (-1) the host's events whose bits are set. */
  final void bind(int happenings, int change) {
    if (happenings == 0) {
      return;
    }
    synchronized (lock) {
      if (bindings == null) {
        bindings = new int[Integer.SIZE];
      }
      int heard = 0;
      for (int event = 0; event < Integer.SIZE; event++) {
        bindings[event] += (happenings >>> event & 1) * change;
        heard |= bindings[event] > 0 ? 1 << event : 0;
      }
      Thread.taskOf(server).listen(heard);
    }
  }

  private static ReleaseParameters admit(ReleaseParameters release) {
    if (release != null && release.getDeadlineMissHandler() != null) {
      throw new UnsupportedOperationException("only a periodic thread's deadline is watched");
    }
    return release;
  }

  private final class Service implements Runnable {
    @Override
    public void run() {
      AsyncEventHandler handler = AsyncEventHandler.this;
      ThreadTask task = (ThreadTask) Task.current();
      do {
        while (Task.awaitRelease(Task.NEVER)) {
          try {
            handler.handleAsyncEvent();
          } catch (Throwable thrown) {
            task.report(thrown);
          }
        }
      } while (!retire());
    }

    private boolean retire() {
      synchronized (lock) {
        if (holders == 0 && addFirings(0) == 0) {
          server = null;
        }
        return server == null;
      }
    }
  }
}
