package javax.realtime;

/** Not in the RTSJ: a monitor's owner keeps its own priority, whichever thread it blocks. */
public class NoPriorityInheritance extends MonitorControl {
  private static final NoPriorityInheritance INSTANCE = new NoPriorityInheritance();

  private NoPriorityInheritance() {}

  public static NoPriorityInheritance instance() {
    return INSTANCE;
  }
}
