package javax.realtime;

/** A release in every period, from a start. The deadline is the period, unless one is given. */
public class PeriodicParameters extends ReleaseParameters {
  private HighResolutionTime start;
  private RelativeTime period;

  public PeriodicParameters(RelativeTime period) {
    this(null, period);
  }

  public PeriodicParameters(HighResolutionTime start, RelativeTime period) {
    this(start, period, null, null, null, null);
  }

  public PeriodicParameters(HighResolutionTime start, RelativeTime period, RelativeTime cost,
      RelativeTime deadline, AsyncEventHandler overrunHandler, AsyncEventHandler missHandler) {
    super(cost, deadline, overrunHandler, missHandler);
    this.start = Timer.startOf(start);
    this.period = positive(period);
  }

  public HighResolutionTime getStart() {
    return start;
  }

  public void setStart(HighResolutionTime start) {
    this.start = Timer.startOf(start);
  }

  public RelativeTime getPeriod() {
    return period;
  }

  public void setPeriod(RelativeTime period) {
    this.period = positive(period);
  }

  @Override
  public RelativeTime getDeadline() {
    RelativeTime deadline = super.getDeadline();
    return deadline == null ? period : deadline;
  }
}
