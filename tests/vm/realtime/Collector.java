/** Where threads stand beside the incremental collector. */
public class Collector extends Scenario {
  private static Object[] kept;

  public static void main(String[] arguments) {
    play(() -> {
      if (arguments[0].equals("rank")) {
        rank();
      } else {
        outrun();
      }
    });
  }

  /** A collection is asked for first. Only the ordinary thread sees it done. */
  private static void rank() {
    Runtime runtime = Runtime.getRuntime();
    kept = new Object[] {new byte[30_000]};
    System.gc();
    long free = runtime.freeMemory();
    start(10, () -> note(runtime.freeMemory() > free ? "ordinary-after" : "ordinary-before"));
    start(11, () -> {
      busyUntil(time() + 100);
      note(runtime.freeMemory() > free ? "real-time-after" : "real-time-before");
    });
    kept = null;
    System.gc();
    note("collected");
  }

  /** At the greatest priority, the collector runs only while this thread waits for it. */
  private static void outrun() {
    long heap = Runtime.getRuntime().maxMemory();
    kept = new Object[(int) (heap / 1000)];
    for (int index = 0; index < 3000; index++) {
      kept[index % (kept.length * 3 / 4)] = new byte[1000];
    }
    note("survived");
    int count = kept.length * 3 / 4;
    try {
      for (; count < kept.length; count++) {
        kept[count] = new byte[1000];
      }
    } catch (OutOfMemoryError full) {
      kept = null;
      note(count * 1000L > heap * 0.88 ? "full" : "early" + count);
    }
  }
}
