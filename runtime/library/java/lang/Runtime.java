package java.lang;

import sde.internal.Shutdown;
import sde.internal.Vm;

public class Runtime {
  private static final Runtime CURRENT = new Runtime();

  private Runtime() {}

  public static Runtime getRuntime() {
    return CURRENT;
  }

  public int availableProcessors() {
    return 1;
  }

  public long maxMemory() {
    return Vm.heapBytes();
  }

  public long totalMemory() {
    return Vm.heapBytes();
  }

  public long freeMemory() {
    return Vm.heapBytes() - Vm.usedBytes();
  }

  public void gc() {
    Vm.collect();
  }

  public void exit(int status) {
    Shutdown.exit(status);
  }

  public void halt(int status) {
    Vm.halt(status);
  }

  public void addShutdownHook(Thread hook) {
    ShutdownHooks.ALL.add(hook);
  }

  public boolean removeShutdownHook(Thread hook) {
    return ShutdownHooks.ALL.remove(hook);
  }
}
