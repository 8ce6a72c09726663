import javax.realtime.*;

/** Who runs, and who gets a monitor. */
public class Priorities extends Scenario {
  private static final Object LOCK = new Object();

  public static void main(String[] arguments) {
    play(() -> {
      switch (arguments[0]) {
        case "levels" -> start(10, () -> climb(11));
        case "equals" -> equalsInTurn();
        case "change" -> change();
        case "slices" -> slices();
        case "entry" -> entry();
        case "waiters" -> waiters();
        default -> inversion(arguments[0].equals("chain") ? 3 : 0, arguments[1].equals("on"));
      }
    });
  }

  private static void climb(int priority) {
    if (priority <= 38) {
      start(priority, () -> climb(priority + 1));
    }
    note(priority - 1);
  }

  /** Far longer than any slice, and pre-empted on the way. */
  private static void equalsInTurn() throws Exception {
    for (int index = 1; index <= 3; index++) {
      int number = index;
      start(20, () -> {
        note("begin" + number);
        busyUntil(50 * number);
        note("yield" + number);
        Thread.yield();
        note("end" + number);
      });
    }
    Thread.sleep(20);
    note("urgent");
  }

  private static void change() {
    RealtimeThread low = start(12, null, () -> note("raised"));
    start(20, () -> {
      note("before");
      ((PriorityParameters) low.getSchedulingParameters()).setPriority(21);
      note("after");
      start(15, () -> note("overtakes"));
      RealtimeThread.currentRealtimeThread().setSchedulingParameters(new PriorityParameters(11));
      note("lowered");
    });
  }

  private static volatile boolean isOver;

  /** Notes each thread's share, in units of which priority 10 has ten. */
  private static void slices() throws Exception {
    long[] turns = new long[11];
    for (int priority = 1; priority <= 10; priority++) {
      int own = priority;
      start(own, () -> {
        while (!isOver) {
          turns[own]++;
        }
      });
    }
    Thread.sleep(5000);
    isOver = true;
    for (int priority = 1; priority <= 10; priority++) {
      note(Math.round(10.0 * turns[priority] / turns[10]));
    }
  }

  private static void arrive(Job job) throws Exception {
    for (String name : new String[] {"15a", "3", "30", "15b", "9", "20"}) {
      start(Integer.parseInt(name.replace("a", "").replace("b", "")), () -> {
        synchronized (LOCK) {
          job.run();
          note(name);
        }
      });
      Thread.sleep(10);
    }
  }

  private static void entry() throws Exception {
    synchronized (LOCK) {
      arrive(() -> {});
    }
  }

  private static void waiters() throws Exception {
    arrive(LOCK::wait);
    for (int index = 0; index < 6; index++) {
      synchronized (LOCK) {
        LOCK.notify();
      }
      Thread.sleep(10);
    }
  }

  /** High needs a lock that leads, through the links, to the one that low holds. */
  private static void inversion(int links, boolean inherits) throws Exception {
    if (!inherits) {
      MonitorControl.setMonitorControl(NoPriorityInheritance.instance());
    }
    start(5, () -> {
      synchronized (LOCK) {
        busyUntil(150);
        note("low-unlocks");
      }
      note("low-ends");
    });
    Object last = LOCK;
    for (int link = 1; link <= links; link++) {
      Thread.sleep(10);
      Object own = new Object();
      Object wanted = last;
      String name = "link" + link;
      start(11 + link, () -> {
        synchronized (own) {
          enter(wanted, name);
        }
      });
      last = own;
    }
    Thread.sleep(10);
    Object wanted = last;
    start(20, () -> {
      busyUntil(200);
      note("medium");
    });
    start(30, () -> enter(wanted, "high"));
  }

  private static void enter(Object lock, String name) {
    synchronized (lock) {
      note(name);
    }
  }
}
