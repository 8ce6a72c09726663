package javax.realtime;

/** A moment, counted from a clock's epoch. Given a {@code dest}, no method allocates. */
public class AbsoluteTime extends HighResolutionTime {
  public AbsoluteTime() {
    this(0, 0, null);
  }

  public AbsoluteTime(Clock clock) {
    this(0, 0, clock);
  }

  public AbsoluteTime(long millis, int nanos) {
    this(millis, nanos, null);
  }

  public AbsoluteTime(long millis, int nanos, Clock clock) {
    super(millis, nanos, clock);
  }

  public AbsoluteTime(AbsoluteTime time) {
    this(time, given(time).getClock());
  }

  public AbsoluteTime(AbsoluteTime time, Clock clock) {
    this(given(time).getMilliseconds(), time.getNanoseconds(), clock);
  }

  @Override
  public AbsoluteTime absolute(Clock clock) {
    return absolute(clock, null);
  }

  @Override
  public AbsoluteTime absolute(Clock clock, AbsoluteTime dest) {
    return sum(0, 0, clock, orNew(dest));
  }

  @Override
  public RelativeTime relative(Clock clock) {
    return relative(clock, null);
  }

  @Override
  public RelativeTime relative(Clock clock, RelativeTime dest) {
    AbsoluteTime now = Clock.orRealtime(clock).getTime();
    return sum(-now.getMilliseconds(), -now.getNanoseconds(), clock, RelativeTime.orNew(dest));
  }

  public AbsoluteTime add(long millis, int nanos) {
    return add(millis, nanos, null);
  }

  public AbsoluteTime add(long millis, int nanos, AbsoluteTime dest) {
    return sum(millis, nanos, getClock(), orNew(dest));
  }

  public AbsoluteTime add(RelativeTime time) {
    return add(time, null);
  }

  public AbsoluteTime add(RelativeTime time, AbsoluteTime dest) {
    return plus(time, orNew(dest));
  }

  public RelativeTime subtract(AbsoluteTime time) {
    return subtract(time, null);
  }

  public RelativeTime subtract(AbsoluteTime time, RelativeTime dest) {
    return minus(time, RelativeTime.orNew(dest));
  }

  public AbsoluteTime subtract(RelativeTime time) {
    return subtract(time, null);
  }

  public AbsoluteTime subtract(RelativeTime time, AbsoluteTime dest) {
    return minus(time, orNew(dest));
  }

  static AbsoluteTime orNew(AbsoluteTime dest) {
    return dest == null ? new AbsoluteTime() : dest;
  }

  @Override
  final long deadline() {
    getClock().requireRealtime();
    return RealtimeClock.nanoTimeOf(this);
  }
}
