package javax.realtime;

/** A real-time thread, or a handler of events. */
public interface Schedulable extends Runnable {
  Scheduler getScheduler();

  SchedulingParameters getSchedulingParameters();

  void setSchedulingParameters(SchedulingParameters scheduling);

  ReleaseParameters getReleaseParameters();

  void setReleaseParameters(ReleaseParameters release);
}
