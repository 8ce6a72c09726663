import javax.realtime.PeriodicParameters;
import javax.realtime.PriorityParameters;
import javax.realtime.RealtimeThread;
import javax.realtime.RelativeTime;

/** Holds a simulated oven at its target. The board's eight LEDs stand for the heater's register. */
final class Control extends RealtimeThread {
  /** Gives the heater's power for how far the oven is below its target. */
  interface Law {
    int power(int error);
  }

  private static final int HEATER = 0x4002F004;
  private static final int MOST_POWER = 255;
  private static final int TARGET = 1800;

  /** Being only proportional, it leaves the oven below the target. */
  private static Law law = error -> error / 2;

  private int temperature;
  private int periods;
  private int missed;
  private volatile boolean isStopped;

  Control(int priority) {
    super(new PriorityParameters(priority), new PeriodicParameters(new RelativeTime(5, 0)));
  }

  static void use(Law better) {
    law = better;
  }

  @Override
  public void run() {
    while (!isStopped) {
      Board.write(HEATER, Math.max(0, Math.min(MOST_POWER, law.power(TARGET - temperature))));
      temperature += Board.read(HEATER) - temperature / 16;
      periods++;
      if (!waitForNextPeriod()) {
        missed++;
      }
    }
  }

  void finish() throws InterruptedException {
    isStopped = true;
    join();
  }

  void report() {
    Main.print("control_periods", periods);
    Main.print("control_deadlines_missed", missed);
    Main.print("control_error", TARGET - temperature);
  }
}
