package sde.internal;

/** Runs a program as the java command does. */
final class Launcher {
  private Launcher() {}

  /** The properties are pairs of a name and a value. */
  static void launch(int type, int main, String[] arguments, String[] properties) {
    for (int index = 0; index < properties.length; index += 2) {
      System.setProperty(properties[index], properties[index + 1]);
    }
    int status = 0;
    try {
      Types.initialize(type);
      Vm.invoke(main, arguments, null);
    } catch (Throwable thrown) {
      status = 1;
      report(thrown);
    }
    Task task = Task.current();
    if (task != null) {
      task.finish();
    }
    Task.awaitOthers();
    Shutdown.exit(status);
  }

  private static void report(Throwable thrown) {
    try {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    } catch (Throwable again) {
      // A full heap must not hide why the program ended.
      Vm.writeFailure(thrown);
    }
  }
}
