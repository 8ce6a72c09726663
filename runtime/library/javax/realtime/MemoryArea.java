package javax.realtime;

/** There is one: the {@link HeapMemory}, whose collector real-time threads pre-empt. */
public abstract class MemoryArea {
  MemoryArea() {}
}
