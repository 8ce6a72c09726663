package javax.realtime;

/** System.nanoTime, set to the date once, so that it never jumps. */
final class RealtimeClock extends Clock {
  static final Clock INSTANCE = new RealtimeClock();

  private static final long NANO_TIME_OF_EPOCH =
      System.nanoTime() - System.currentTimeMillis() * HighResolutionTime.NANOS_PER_MILLI;

  static long nanoTimeOf(AbsoluteTime time) {
    return NANO_TIME_OF_EPOCH + time.toNanos();
  }

  static AbsoluteTime timeOf(long nanoTime, AbsoluteTime dest) {
    long nanos = nanoTime - NANO_TIME_OF_EPOCH;
    dest.set(nanos / HighResolutionTime.NANOS_PER_MILLI,
        (int) (nanos % HighResolutionTime.NANOS_PER_MILLI));
    return dest.absolute(INSTANCE, dest);
  }

  @Override
  public RelativeTime getEpochOffset() {
    return new RelativeTime();
  }

  @Override
  public RelativeTime getResolution() {
    return new RelativeTime(0, 1);
  }

  @Override
  public AbsoluteTime getTime() {
    return getTime(new AbsoluteTime());
  }

  @Override
  public AbsoluteTime getTime(AbsoluteTime dest) {
    return dest == null ? null : timeOf(System.nanoTime(), dest);
  }

  @Override
  public void setResolution(RelativeTime resolution) {
    throw new UnsupportedOperationException("the resolution is fixed");
  }
}
