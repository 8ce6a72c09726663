import javax.realtime.AsyncEvent;
import javax.realtime.AsyncEventHandler;

public class Meter {
  private static int presses;

  /** Fills the array, and gives its unit. The host keeps the array. */
  private static native String sample(String sensor, int[] readings);

  static String average(String sensor) {
    int[] readings = new int[4];
    String unit = sample(sensor, readings);
    int sum = 0;
    for (int reading : readings) {
      sum += reading;
    }
    return sum / readings.length + " " + unit;
  }

  static int churn(int rounds) {
    int digits = 0;
    for (int round = 0; round < rounds; round++) {
      digits += Integer.toString(round).length();
    }
    return digits;
  }

  static int countPresses(int millis) throws InterruptedException {
    AsyncEvent button = new AsyncEvent();
    button.addHandler(new AsyncEventHandler(() -> presses++));
    button.bindTo("0");
    Thread.sleep(millis);
    return presses;
  }
}
