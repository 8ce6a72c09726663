import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import javax.realtime.AsyncEvent;
import javax.realtime.AsyncEventHandler;

/** The Java side of the tests of sdevm.h. */
public class Guest {
  private static int count;

  static native String[] pair(String text, byte[] bytes);

  static native void fail(String type);

  static native String mistyped();

  static native Object huge();

  static native int askOther();

  static native void unbound();

  public static void main(String[] arguments) {
    System.out.print(arguments[0] + System.getProperty("key"));
    System.exit(arguments.length + 5);
  }

  static double mix(byte b, long j, float f, double d, boolean z) {
    return z ? b + j + f + d : 0;
  }

  static int next() {
    return ++count;
  }

  static String join(String text) {
    return String.join("|", pair(text, new byte[] {1, 2, 3}));
  }

  static String caught(String type) {
    try {
      fail(type);
      return "nothing";
    } catch (Throwable thrown) {
      return thrown.toString();
    }
  }

  static void collect() {
    for (int index = 0; index < 100; index++) {
      count += new int[200].length;
    }
    System.gc();
  }

  static void spin() {
    while (true) {}
  }

  static int readAfter(int millis) throws Exception {
    Thread.sleep(millis);
    return System.in.read();
  }

  static void listen() {
    AsyncEvent event = new AsyncEvent();
    event.addHandler(new AsyncEventHandler(() -> count++));
    event.bindTo("31");
  }

  static int awaitEvents(int wanted) {
    while (count < wanted) {
      Thread.yield();
    }
    return count;
  }

  /** Uses each kind of allocation: classes, lambdas, strings, arrays, monitors, errors, stacks. */
  static String everything() throws InterruptedException {
    List<String> words = new ArrayList<>();
    IntSupplier size = words::size;
    for (int index = 0; index < 3; index++) {
      synchronized (words) {
        words.add("w" + size.getAsInt() + (new int[2][index + 1])[1].length);
      }
    }
    try {
      words.add(words.get(9));
    } catch (IndexOutOfBoundsException expected) {
      words.add(join("é"));
    }
    Thread thread = new Thread(Guest::next);
    thread.setUncaughtExceptionHandler((failed, thrown) -> count = -1);
    thread.start();
    thread.join();
    if (count != 1) {
      throw new OutOfMemoryError("in the other thread");
    }
    return words.toString();
  }
}
