package javax.realtime;

/** The RTSJ's constructors name it. None can be made, so that no limit is silently ignored. */
public class MemoryParameters {
  private MemoryParameters() {}
}
