package javax.realtime;

/** There is one: the {@link PriorityScheduler}. */
public abstract class Scheduler {
  protected Scheduler() {}

  public static Scheduler getDefaultScheduler() {
    return PriorityScheduler.instance();
  }

  public abstract String getPolicyName();
}
