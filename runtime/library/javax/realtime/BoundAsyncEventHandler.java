package javax.realtime;

/** Every handler has a thread of its own, so this is one like any other. */
public class BoundAsyncEventHandler extends AsyncEventHandler {
  public BoundAsyncEventHandler() {}

  public BoundAsyncEventHandler(SchedulingParameters scheduling, ReleaseParameters release,
      MemoryParameters memory, MemoryArea area, ProcessingGroupParameters group, boolean nonheap,
      Runnable logic) {
    super(scheduling, release, memory, area, group, nonheap, logic);
  }
}
