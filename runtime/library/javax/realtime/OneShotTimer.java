package javax.realtime;

/** Fires once for each start. */
public class OneShotTimer extends Timer {
  public OneShotTimer(HighResolutionTime time, AsyncEventHandler handler) {
    this(time, null, handler);
  }

  public OneShotTimer(HighResolutionTime time, Clock clock, AsyncEventHandler handler) {
    super(time, clock, handler);
  }
}
