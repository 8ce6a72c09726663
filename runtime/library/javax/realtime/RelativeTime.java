package javax.realtime;

/** A length of time. A method that takes {@code dest} allocates only if that is null. */
public class RelativeTime extends HighResolutionTime {
  public RelativeTime() {
    this(0, 0, null);
  }

  public RelativeTime(Clock clock) {
    this(0, 0, clock);
  }

  public RelativeTime(long millis, int nanos) {
    this(millis, nanos, null);
  }

  public RelativeTime(long millis, int nanos, Clock clock) {
    super(millis, nanos, clock);
  }

  public RelativeTime(RelativeTime time) {
    this(time, given(time).getClock());
  }

  public RelativeTime(RelativeTime time, Clock clock) {
    this(given(time).getMilliseconds(), time.getNanoseconds(), clock);
  }

  @Override
  public AbsoluteTime absolute(Clock clock) {
    return absolute(clock, null);
  }

  @Override
  public AbsoluteTime absolute(Clock clock, AbsoluteTime dest) {
    AbsoluteTime now = Clock.orRealtime(clock).getTime(AbsoluteTime.orNew(dest));
    return now.add(getMilliseconds(), getNanoseconds(), now);
  }

  @Override
  public RelativeTime relative(Clock clock) {
    return relative(clock, null);
  }

  @Override
  public RelativeTime relative(Clock clock, RelativeTime dest) {
    return sum(0, 0, clock, orNew(dest));
  }

  public RelativeTime add(long millis, int nanos) {
    return add(millis, nanos, null);
  }

  public RelativeTime add(long millis, int nanos, RelativeTime dest) {
    return sum(millis, nanos, getClock(), orNew(dest));
  }

  public RelativeTime add(RelativeTime time) {
    return add(time, null);
  }

  public RelativeTime add(RelativeTime time, RelativeTime dest) {
    return plus(time, orNew(dest));
  }

  public RelativeTime subtract(RelativeTime time) {
    return subtract(time, null);
  }

  public RelativeTime subtract(RelativeTime time, RelativeTime dest) {
    return minus(time, orNew(dest));
  }

  static RelativeTime orNew(RelativeTime dest) {
    return dest == null ? new RelativeTime() : dest;
  }

  /** In nanoseconds of the real-time clock. */
  final long length() {
    getClock().requireRealtime();
    long nanos = toNanos();
    if (nanos < 0) {
      throw new IllegalArgumentException("the time is negative");
    }
    return nanos;
  }

  @Override
  final long deadline() {
    return System.nanoTime() + length();
  }
}
