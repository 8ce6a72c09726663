import javax.realtime.AsyncEvent;

/** Runs the control loop, the sensor and the background thread for some events, and reports. */
final class Main {
  private static final int CONTROL_PRIORITY = 20;
  private static final int SENSOR_PRIORITY = 30;
  private static final int LOOP_INSTRUCTIONS = 1_000_000;
  private static final int MASKED_INSTRUCTIONS = 10_000;

  private static int loopTicks;

  private Main() {}

  static void run(int events) throws InterruptedException {
    loopTicks = Board.ticksOfLoop(LOOP_INSTRUCTIONS);
    print("million_instructions_ticks", loopTicks);
    print("masked_10000_latency", instructions(Board.ticksOfMaskedEvent(MASKED_INSTRUCTIONS)));

    Histogram latencies = new Histogram();
    Table table = new Table();
    Background background = new Background(table);
    Control control = new Control(CONTROL_PRIORITY);
    Sensor sensor = new Sensor(SENSOR_PRIORITY, table, latencies);
    AsyncEvent interrupt = new AsyncEvent();
    interrupt.addHandler(sensor);
    interrupt.bindTo("0");

    int heapBytes = (int) Runtime.getRuntime().maxMemory();
    background.fillTo(heapBytes / 2 + 2048);
    print("heap_bytes", heapBytes);
    print("live_bytes_at_start", Background.liveBytes());

    control.start();
    background.start();
    int collections = Board.collections();
    Board.startEvents(events);
    while (Board.eventsFired() < events) {
      Thread.sleep(20);
    }
    collections = Board.collections() - collections;
    background.finish();
    control.finish();

    print("live_bytes_at_end", Background.liveBytes());
    print("collections", collections);
    table.report();
    background.report(sensor.sum());
    control.report();
    print("events_fired", Board.eventsFired());
    report(latencies);
  }

  private static void report(Histogram latencies) {
    print("events_handled", latencies.count());
    print("latency_median", instructions(latencies.quantile(500)));
    print("latency_99", instructions(latencies.quantile(990)));
    print("latency_99.9", instructions(latencies.quantile(999)));
    print("latency_worst", instructions(latencies.quantile(1000)));
    print("longest_pause", instructions(Board.longestPause() / Board.TICK_NANOSECONDS));
    print("bytes_beside_heap", Board.bytesBesideHeap());
    print("c_stack_bytes", Board.stackBytesUsed());
  }

  /** Rounded up. */
  private static int instructions(int ticks) {
    return (int) (((long) ticks * LOOP_INSTRUCTIONS + loopTicks - 1) / loopTicks);
  }

  static void print(String name, int value) {
    Board.print(name + " " + value + "\n");
  }
}
