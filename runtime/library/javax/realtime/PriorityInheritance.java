package javax.realtime;

/** The default: a monitor's owner has the priority of the most urgent thread that it blocks. */
public class PriorityInheritance extends MonitorControl {
  private static final PriorityInheritance INSTANCE = new PriorityInheritance();

  private PriorityInheritance() {}

  public static PriorityInheritance instance() {
    return INSTANCE;
  }
}
