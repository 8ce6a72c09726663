import javax.realtime.*;

/** Periods, timers and events. */
public class Releases extends Scenario {
  public static void main(String[] arguments) {
    play(() -> {
      switch (arguments[0]) {
        case "drift" -> drift();
        case "overrun" -> overrun();
        case "miss" -> miss();
        case "timers" -> timers();
        case "counts" -> counts();
        case "order" -> order();
        case "threads" -> threadsEnd();
        case "times" -> times();
        default -> refusals();
      }
    });
  }

  private static void drift() {
    start(20, new PeriodicParameters(millis(100), millis(10)), () -> {
      note(time());
      for (int index = 1; index <= 2000; index++) {
        long until = System.nanoTime() + index % 7 * 100_000;
        while (System.nanoTime() < until) {}
        if (!RealtimeThread.waitForNextPeriod() || index % 1000 == 0) {
          note(time());
        }
      }
    });
  }

  private static void notePeriods(int count) {
    for (int index = 0; index < count; index++) {
      note(RealtimeThread.waitForNextPeriod() + "@" + time());
    }
  }

  private static void overrun() {
    start(20, new PeriodicParameters(millis(100)), () -> {
      busyUntil(250);
      notePeriods(4);
    });
  }

  private static void miss() throws Exception {
    AsyncEventHandler missed = handler(30, () -> note("missed@" + time()));
    RealtimeThread thread =
        start(20, new PeriodicParameters(null, millis(100), null, millis(50), null, missed), () -> {
          notePeriods(1);
          busyUntil(180);
          notePeriods(2);
        });
    Thread.sleep(330);
    thread.schedulePeriodic();
  }

  private static void timers() throws Exception {
    Timer ticks = new PeriodicTimer(millis(50), millis(100), handler(20, () -> note(time())));
    Timer once = new OneShotTimer(millis(900), handler(20, () -> note("once@" + time())));
    ticks.start();
    once.start();
    once.reschedule(millis(120));
    Thread.sleep(200);
    ticks.disable();
    Thread.sleep(200);
    ticks.enable();
    once.start();
    Thread.sleep(100);
    note(ticks.stop() + "," + ticks.stop());
    Thread.sleep(1000);
  }

  private static void counts() {
    AsyncEvent event = new AsyncEvent();
    PriorityParameters priority = new PriorityParameters(20);
    event.addHandler(new AsyncEventHandler(priority, null, null, null, null, null) {
      @Override
      public void handleAsyncEvent() {
        note(getPendingFireCount() == 3 ? "cleared" + getAndClearPendingFireCount()
                                        : getPendingFireCount());
      }
    });
    for (int index = 0; index < 6; index++) {
      event.fire();
    }
    event.setHandler(null);
    event.fire();
  }

  private static void order() {
    AsyncEvent event = new AsyncEvent();
    for (int priority : new int[] {15, 30, 20}) {
      event.addHandler(handler(priority, () -> {
        note(priority);
        throw new IllegalStateException();
      }));
    }
    start(5, () -> {
      event.fire();
      event.fire();
      note("firer");
    });
  }

  /** Far more timers than there is room for stacks. */
  private static void threadsEnd() throws Exception {
    int[] fired = {0};
    for (int index = 0; index < 200; index++) {
      new OneShotTimer(millis(1), handler(20, () -> fired[0]++)).start();
      Thread.sleep(20);
    }
    note(fired[0]);
  }

  private static void times() {
    for (HighResolutionTime time : new HighResolutionTime[] {new RelativeTime(1, -1),
             new RelativeTime(-1, 2_500_000), millis(1).subtract(new RelativeTime(2, 5)),
             new AbsoluteTime(5, 0).subtract(new AbsoluteTime(3, 999_999))}) {
      note(time.getMilliseconds() + ":" + time.getNanoseconds());
    }
    note(millis(2).compareTo(new RelativeTime(1, 999_999)) > 0);
  }

  private static void refusals() {
    refused(() -> new RealtimeThread(new PriorityParameters(10)));
    refused(() -> new RealtimeThread(new PriorityParameters(39)));
    refused(() -> new PeriodicParameters(millis(0)));
    refused(() -> new AsyncEvent().bindTo("32"));
    refused(() -> millis(Long.MAX_VALUE).add(1, 0));
    refused(RealtimeThread::waitForNextPeriod);
    refused(() -> Thread.currentThread().start());
  }
}
