import javax.realtime.*;

/** What the scenarios share. Their times are milliseconds of the virtual clock. */
abstract class Scenario {
  interface Job {
    void run() throws Exception;
  }

  private static final Object[] EVENTS = new Object[100];
  private static int count;
  private static long origin;

  /** Runs a scenario above all its threads, so that none starts before it waits or ends. */
  static void play(Job job) {
    start(38, () -> {
      origin = System.nanoTime();
      job.run();
    });
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      for (int index = 0; index < count; index++) {
        System.out.println(EVENTS[index]);
      }
    }));
  }

  /** Takes no lock, which would change the order that it records. */
  static void note(Object event) {
    EVENTS[count++] = event;
  }

  /** To the ten milliseconds below, which hides what the library's own steps take. */
  static long time() {
    return (System.nanoTime() - origin) / 10_000_000 * 10;
  }

  static void busyUntil(long time) {
    while (time() < time) {}
  }

  static RelativeTime millis(long count) {
    return new RelativeTime(count, 0);
  }

  static Runnable unchecked(Job job) {
    return () -> {
      try {
        job.run();
      } catch (Exception failure) {
        throw new AssertionError(failure);
      }
    };
  }

  static Thread start(int priority, Job job) {
    if (priority > Thread.MAX_PRIORITY) {
      return start(priority, null, job);
    }
    Thread thread = new Thread(unchecked(job));
    thread.setPriority(priority);
    thread.start();
    return thread;
  }

  static RealtimeThread start(int priority, ReleaseParameters release, Job job) {
    RealtimeThread thread = new RealtimeThread(
        new PriorityParameters(priority), release, null, null, null, unchecked(job));
    thread.start();
    return thread;
  }

  static AsyncEventHandler handler(int priority, Job job) {
    return new AsyncEventHandler(
        new PriorityParameters(priority), null, null, null, null, unchecked(job));
  }

  static void refused(Job job) {
    try {
      job.run();
      note("accepted");
    } catch (Exception refusal) {
      note(refusal.getClass().getSimpleName());
    }
  }
}
