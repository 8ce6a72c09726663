package probe;

import java.util.Arrays;

/** Prints what a call gives or throws, and digests long sequences of results. */
public final class Probe {
  public interface Call { Object run() throws Exception; }
  public interface Action { void run() throws Exception; }

  private static int digest;

  private Probe() {}

  public static void print(String label, Object... values) { System.out.println(label + ": " + Arrays.deepToString(values)); }

  public static void show(String label, Call call) {
    try {
      print(label, new Object[] {call.run()});
    } catch (Exception thrown) {
      System.out.println(label + ": " + describe(thrown));
    }
  }

  public static void attempt(String label, Action action) {
    show(label, () -> {
      action.run();
      return "done";
    });
  }

  /** Leaves out the two kinds of message that only HotSpot writes. */
  public static String describe(Exception thrown) {
    boolean varies = thrown instanceof NullPointerException || thrown instanceof ClassCastException;
    return varies ? thrown.getClass().getName() : thrown.toString();
  }

  public static void mix(int value) { digest = (digest ^ value) * 0x9E3779B1 + (digest >>> 15); }
  public static void mix(boolean value) { mix(value ? 1 : 2); }
  public static void mix(Object value) { mix(value == null ? -7 : value.hashCode()); }

  public static void mixInOrder(Iterable<?> items) {
    for (Object item : items) { mix(item); }
  }

  public static void printDigest(String label) {
    System.out.println(label + ": " + digest);
    digest = 0;
  }

  /** A program's one argument, if it has one, multiplies the length of its random runs. */
  public static int steps(String[] arguments, int usual) { return arguments.length == 0 ? usual : usual * Integer.parseInt(arguments[0]); }
}
