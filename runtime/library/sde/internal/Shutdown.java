package sde.internal;

/** Ends the program. */
public final class Shutdown {
  /** Null until a hook is added, so that other programs need none of the code for hooks. */
  public static Runnable hooks;

  private Shutdown() {}

  public static void exit(int status) {
    try {
      if (hooks != null) {
        hooks.run();
      }
    } finally {
      Vm.halt(status);
    }
  }
}
