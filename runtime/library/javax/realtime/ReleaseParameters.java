package javax.realtime;

/** The limits of one release. The cost is kept but not enforced, as the RTSJ allows. */
public class ReleaseParameters {
  private RelativeTime cost;
  private RelativeTime deadline;
  private AsyncEventHandler overrunHandler;
  private AsyncEventHandler missHandler;

  protected ReleaseParameters() {
    this(null, null, null, null);
  }

  protected ReleaseParameters(RelativeTime cost, RelativeTime deadline,
      AsyncEventHandler overrunHandler, AsyncEventHandler missHandler) {
    this.cost = costOf(cost);
    this.deadline = deadline == null ? null : positive(deadline);
    this.overrunHandler = overrunHandler;
    this.missHandler = missHandler;
  }

  public RelativeTime getCost() {
    return cost;
  }

  public void setCost(RelativeTime cost) {
    this.cost = costOf(cost);
  }

  public RelativeTime getDeadline() {
    return deadline;
  }

  public void setDeadline(RelativeTime deadline) {
    this.deadline = deadline == null ? null : positive(deadline);
  }

  public AsyncEventHandler getCostOverrunHandler() {
    return overrunHandler;
  }

  public void setCostOverrunHandler(AsyncEventHandler handler) {
    overrunHandler = handler;
  }

  public AsyncEventHandler getDeadlineMissHandler() {
    return missHandler;
  }

  public void setDeadlineMissHandler(AsyncEventHandler handler) {
    missHandler = handler;
  }

  static RelativeTime positive(RelativeTime time) {
    if (HighResolutionTime.given(time).length() == 0) {
      throw new IllegalArgumentException("the time is zero");
    }
    return time;
  }

  private static RelativeTime costOf(RelativeTime cost) {
    return cost == null || cost.length() == 0 ? new RelativeTime() : cost;
  }
}
