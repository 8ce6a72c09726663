package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import sde.internal.Console;
import sde.internal.ConsoleInput;
import sde.internal.Shutdown;
import sde.internal.Vm;

public final class System {
  // Not final here, so that the setters can be plain Java.
  public static InputStream in = new ConsoleInput();
  public static PrintStream out = new PrintStream(new Console(1));
  public static PrintStream err = new PrintStream(new Console(2));

  private System() {}

  public static void setIn(InputStream stream) {
    in = stream;
  }

  public static void setOut(PrintStream stream) {
    out = stream;
  }

  public static void setErr(PrintStream stream) {
    err = stream;
  }

  public static native void arraycopy(
      Object from, int fromIndex, Object to, int toIndex, int count);

  public static int identityHashCode(Object object) {
    return object == null ? 0 : Vm.identityHash(object);
  }

  public static long currentTimeMillis() {
    return Vm.currentTimeMillis();
  }

  public static long nanoTime() {
    return Vm.nanoTime();
  }

  public static String lineSeparator() {
    return "\n";
  }

  public static String getProperty(String name) {
    return SystemProperty.get(name);
  }

  public static String getProperty(String name, String otherwise) {
    String value = SystemProperty.get(name);
    return value == null ? otherwise : value;
  }

  public static String setProperty(String name, String value) {
    return SystemProperty.set(name, value.toString());
  }

  public static String clearProperty(String name) {
    return SystemProperty.set(name, null);
  }

  /** Programs have an empty environment. */
  public static String getenv(String name) {
    if (name == null) {
      throw new NullPointerException();
    }
    return null;
  }

  public static void gc() {
    Vm.collect();
  }

  public static void exit(int status) {
    Shutdown.exit(status);
  }
}
