package javax.realtime;

import sde.internal.Task;
import sde.internal.Waits;

/** Milliseconds and nanoseconds. Both have one sign, and the nanoseconds are under a million. */
@SuppressWarnings("rawtypes")
public abstract class HighResolutionTime implements Comparable, Cloneable {
  static final int NANOS_PER_MILLI = 1_000_000;

  /** Some 146 years: any two such times can be added in nanoseconds. */
  private static final long MOST_MILLIS = Long.MAX_VALUE / 2 / NANOS_PER_MILLI - 1;

  private long millis;
  private int nanos;

  /** Null stands for the real-time clock. */
  private Clock clock;

  HighResolutionTime(long millis, int nanos, Clock clock) {
    assign(millis, nanos);
    this.clock = clock;
  }

  public static void waitForObject(Object target, HighResolutionTime time)
      throws InterruptedException {
    boolean isEndless = time == null || time instanceof RelativeTime && time.toNanos() == 0;
    Waits.await(target, isEndless ? Task.NEVER : time.deadline());
  }

  public abstract AbsoluteTime absolute(Clock clock);

  public abstract AbsoluteTime absolute(Clock clock, AbsoluteTime dest);

  public abstract RelativeTime relative(Clock clock);

  public abstract RelativeTime relative(Clock clock, RelativeTime dest);

  public final long getMilliseconds() {
    return millis;
  }

  public final int getNanoseconds() {
    return nanos;
  }

  public Clock getClock() {
    return Clock.orRealtime(clock);
  }

  public void set(HighResolutionTime time) {
    requireLike(time);
    assign(time.millis, time.nanos);
  }

  public void set(long millis) {
    assign(millis, 0);
  }

  public void set(long millis, int nanos) {
    assign(millis, nanos);
  }

  public int compareTo(HighResolutionTime time) {
    requireLike(time);
    requireClockOf(time);
    return millis != time.millis ? Long.compare(millis, time.millis) : nanos - time.nanos;
  }

  @Override
  public int compareTo(Object object) {
    return compareTo((HighResolutionTime) object);
  }

  public boolean equals(HighResolutionTime time) {
    return time != null && getClass() == time.getClass() && getClock() == time.getClock()
        && millis == time.millis && nanos == time.nanos;
  }

  @Override
  public boolean equals(Object object) {
    return object instanceof HighResolutionTime time && equals(time);
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(millis) + nanos;
  }

  @Override
  public Object clone() {
    try {
      return super.clone();
    } catch (CloneNotSupportedException impossible) {
      throw new InternalError();
    }
  }

  @Override
  public String toString() {
    return "(" + millis + " ms, " + nanos + " ns)";
  }

  static <T> T given(T argument) {
    if (argument == null) {
      throw new IllegalArgumentException("the time is null");
    }
    return argument;
  }

  /** The value of System.nanoTime at which this time comes, if it is counted from now. */
  abstract long deadline();

  /** Times beyond MOST_MILLIS are as good as endless, and are cut to it. */
  final long toNanos() {
    return Math.max(-MOST_MILLIS, Math.min(millis, MOST_MILLIS)) * NANOS_PER_MILLI + nanos;
  }

  /** Writes this time plus another into {@code dest}, which may be this one. */
  final <T extends HighResolutionTime> T sum(long moreMillis, int moreNanos, Clock of, T dest) {
    HighResolutionTime result = dest;
    result.assign(Math.addExact(millis, moreMillis), (long) nanos + moreNanos);
    result.clock = of;
    return dest;
  }

  final <T extends HighResolutionTime> T plus(HighResolutionTime time, T dest) {
    requireClockOf(time);
    return sum(time.millis, time.nanos, clock, dest);
  }

  final <T extends HighResolutionTime> T minus(HighResolutionTime time, T dest) {
    requireClockOf(time);
    return sum(Math.negateExact(time.millis), -time.nanos, clock, dest);
  }

  private void requireLike(HighResolutionTime time) {
    if (given(time).getClass() != getClass()) {
      throw new ClassCastException("the times are of different classes");
    }
  }

  private void requireClockOf(HighResolutionTime time) {
    if (given(time).getClock() != getClock()) {
      throw new IllegalArgumentException("the times are of different clocks");
    }
  }

  private void assign(long anyMillis, long anyNanos) {
    long whole = Math.addExact(anyMillis, anyNanos / NANOS_PER_MILLI);
    int rest = (int) (anyNanos % NANOS_PER_MILLI);
    int borrow = whole > 0 && rest < 0 ? 1 : whole < 0 && rest > 0 ? -1 : 0;
    millis = whole - borrow;
    nanos = rest + borrow * NANOS_PER_MILLI;
  }
}
