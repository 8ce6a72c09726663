package javax.realtime;

/** Fires at its start, and then after every interval, without drift. */
public class PeriodicTimer extends Timer {
  private RelativeTime interval;

  public PeriodicTimer(HighResolutionTime start, RelativeTime interval, AsyncEventHandler handler) {
    this(start, interval, null, handler);
  }

  public PeriodicTimer(
      HighResolutionTime start, RelativeTime interval, Clock clock, AsyncEventHandler handler) {
    super(start, clock, handler);
    this.interval = copyOf(interval);
  }

  public RelativeTime getInterval() {
    requireUsable();
    return new RelativeTime(interval);
  }

  /** Counts from the next firing, which is the last if the interval is null or zero. */
  public void setInterval(RelativeTime interval) {
    requireUsable();
    this.interval = copyOf(interval);
  }

  @Override
  final long interval() {
    return interval.toNanos();
  }

  private static RelativeTime copyOf(RelativeTime interval) {
    return (RelativeTime) startOf(interval);
  }
}
