package javax.realtime;

public final class HeapMemory extends MemoryArea {
  private static final HeapMemory INSTANCE = new HeapMemory();

  private HeapMemory() {}

  public static HeapMemory instance() {
    return INSTANCE;
  }
}
