package javax.realtime;

import sde.internal.Task;

/** What a monitor does about priority inversion. One policy governs every monitor. */
public abstract class MonitorControl {
  /** Null until it is set. */
  private static MonitorControl current;

  protected MonitorControl() {}

  public static MonitorControl getMonitorControl() {
    return current == null ? PriorityInheritance.instance() : current;
  }

  public static MonitorControl getMonitorControl(Object obj) {
    if (obj == null) {
      throw new IllegalArgumentException("the object is null");
    }
    return getMonitorControl();
  }

  /** Returns the policy that it replaces. Null changes nothing. */
  public static synchronized MonitorControl setMonitorControl(MonitorControl policy) {
    MonitorControl before = getMonitorControl();
    if (policy instanceof PriorityInheritance || policy instanceof NoPriorityInheritance) {
      Task.setInheritance(policy instanceof PriorityInheritance);
      current = policy;
    } else if (policy != null) {
      throw new UnsupportedOperationException("the machine does not have that policy");
    }
    return before;
  }
}
