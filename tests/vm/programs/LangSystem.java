// options: -Dgiven=0x10
// Properties, streams, thread attributes, thread locals and shutdown hooks.
import static probe.Probe.*;

import java.io.*;

public class LangSystem {
  static void properties() {
    print("properties", System.getProperty("given"), Integer.getInteger("given"),
        Long.getLong("absent", 4), System.getProperty("absent", "else"),
        System.setProperty("k", "true"),
        Boolean.getBoolean("k"), System.setProperty("k", "2"), System.clearProperty("k"),
        System.getProperty("k"),
        System.getProperty("line.separator").equals(System.lineSeparator()));
    show("empty key", () -> System.getProperty(""));
    show("null key", () -> System.getProperty(null));
    show("null value", () -> System.setProperty("k", null));
    PrintStream console = System.out;
    ByteArrayOutputStream caught = new ByteArrayOutputStream();
    System.setOut(new PrintStream(caught));
    System.out.print("caught");
    System.setOut(console);
    print("setOut", caught, System.identityHashCode(null));
  }

  static void attributes() throws Exception {
    Thread main = Thread.currentThread();
    Thread thread = new Thread(new ThreadGroup("own"), () -> { throw new Error("lost"); });
    thread.setUncaughtExceptionHandler((from, thrown) -> print("handled", from.getName(), thrown));
    print("main", main.getName(), main.getPriority(), main.getState(), main.getThreadGroup());
    print("new", thread.getName(), thread.getState(), thread.isDaemon(), thread.getThreadGroup());
    attempt("priority", () -> thread.setPriority(11));
    attempt("daemon", () -> main.setDaemon(true));
    attempt("sleep", () -> Thread.sleep(-1));
    attempt("nanos", () -> Thread.sleep(0, 1000000));
    attempt("join", () -> thread.join(-1));
    attempt("wait", () -> thread.wait(1));
    attempt("notify", () -> thread.notify());
    main.interrupt();
    attempt("interrupted sleep", () -> Thread.sleep(0));
    main.interrupt();
    attempt("interrupted join", () -> main.join(Long.MAX_VALUE));
    thread.start();
    thread.join();
    attempt("again", thread::start);
    print("ended", thread.getState(), thread.getThreadGroup(), thread.getUncaughtExceptionHandler(),
        Thread.interrupted(), main.getStackTrace()[1].getMethodName());
  }

  static Thread waiter(Object lock, String name) {
    Thread thread = new Thread(() -> {
      synchronized (lock) {
        attempt(name, lock::wait);
      }
    });
    thread.start();
    while (thread.getState() != Thread.State.WAITING) {
      Thread.yield();
    }
    return thread;
  }

  static void interruptWakesOneWaiter() throws Exception {
    Object lock = new Object();
    Thread first = waiter(lock, "first waiter");
    Thread second = waiter(lock, "second waiter");
    first.interrupt();
    first.join();
    print("the other", second.getState());
    synchronized (lock) {
      lock.notify();
    }
    second.join();
  }

  static void locals() throws Exception {
    ThreadLocal<?>[] many = new ThreadLocal<?>[40];
    int[] made = {0};
    for (int index = 0; index < many.length; index++) {
      many[index] = ThreadLocal.withInitial(() -> made[0]++);
      many[index].get();
      many[index / 2].remove();
    }
    for (ThreadLocal<?> local : many) {
      mix(local.get());
    }
    printDigest("locals");
    ThreadLocal<String> passed = new InheritableThreadLocal<>();
    passed.set("parent's");
    Thread child = new Thread(() -> print("child", passed.get(), many[39].get()));
    passed.set(null);
    child.start();
    child.join();
    print("parent", passed.get(), many[39].get());
  }

  public static void main(String[] arguments) throws Exception {
    properties();
    attributes();
    interruptWakesOneWaiter();
    locals();
    Runtime runtime = Runtime.getRuntime();
    Thread removed = new Thread(() -> print("never"));
    runtime.addShutdownHook(removed);
    attempt("twice", () -> runtime.addShutdownHook(removed));
    runtime.addShutdownHook(new Thread(() ->
        attempt("late", () -> runtime.addShutdownHook(removed))));
    print("removed", runtime.removeShutdownHook(removed), runtime.removeShutdownHook(removed),
        runtime.freeMemory() <= runtime.totalMemory());
    System.exit(3);
  }
}
