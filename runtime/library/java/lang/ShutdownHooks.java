package java.lang;

import java.util.ArrayList;
import sde.internal.Shutdown;
import sde.internal.Task;

/** The threads that start when the program ends. */
final class ShutdownHooks implements Runnable {
  static final ShutdownHooks ALL = new ShutdownHooks();

  private final ArrayList<Thread> hooks = new ArrayList<>();
  private boolean running;

  private ShutdownHooks() {}

  synchronized void add(Thread hook) {
    refuseWhileRunning();
    if (hook.isAlive()) {
      throw new IllegalArgumentException("Hook already running");
    }
    if (hooks.contains(hook)) {
      throw new IllegalArgumentException("Hook previously registered");
    }
    hooks.add(hook);
    Shutdown.hooks = this;
  }

  synchronized boolean remove(Thread hook) {
    refuseWhileRunning();
    if (hook == null) {
      throw new NullPointerException();
    }
    return hooks.remove(hook);
  }

  private void refuseWhileRunning() {
    if (running) {
      throw new IllegalStateException("Shutdown in progress");
    }
  }

  /** Returns once every hook has ended. As on the JDK, a second caller waits for ever. */
  @Override
  public void run() {
    synchronized (this) {
      while (running) {
        Thread.interrupted();
        Task.await(this, Task.NEVER);
      }
      running = true;
    }
    for (Thread hook : hooks) {
      if (hook.getState() == Thread.State.NEW) {
        hook.start();
      }
    }
    for (Thread hook : hooks) {
      while (hook.isAlive()) {
        try {
          hook.join();
        } catch (InterruptedException ignored) {
          // Nothing cuts a shutdown short.
        }
      }
    }
  }
}
