package javax.realtime;

/** A source of times. Only the real-time clock can release threads and timers. */
public abstract class Clock {
  public Clock() {}

  public static Clock getRealtimeClock() {
    return RealtimeClock.INSTANCE;
  }

  public abstract RelativeTime getEpochOffset();

  public abstract RelativeTime getResolution();

  public abstract AbsoluteTime getTime();

  public abstract AbsoluteTime getTime(AbsoluteTime dest);

  public abstract void setResolution(RelativeTime resolution);

  static Clock orRealtime(Clock clock) {
    return clock == null ? getRealtimeClock() : clock;
  }

  final void requireRealtime() {
    if (this != getRealtimeClock()) {
      throw new UnsupportedOperationException("only the real-time clock can end a wait");
    }
  }
}
