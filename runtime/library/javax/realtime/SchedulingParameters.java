package javax.realtime;

/** How urgent a schedulable object is. */
public abstract class SchedulingParameters {
  protected SchedulingParameters() {}
}
