/** Counts numbers below 2^24 in buckets that are under 1% wide. */
final class Histogram {
  private static final int FINE_BITS = 7;

  private final int[] counts = new int[(24 - FINE_BITS + 1) << FINE_BITS];
  private int count;
  private int greatest;

  void add(int number) {
    int shift = 0;
    while (number >> shift >= 2 << FINE_BITS) {
      shift++;
    }
    counts[(shift << FINE_BITS) + (number >> shift)]++;
    count++;
    greatest = Math.max(greatest, number);
  }

  int count() {
    return count;
  }

  /** A number that so many thousandths do not exceed. For 1000 it is the greatest itself. */
  int quantile(int thousandths) {
    int bucket = 0;
    for (long seen = counts[0]; seen * 1000 < (long) count * thousandths; seen += counts[bucket]) {
      bucket++;
    }
    int shift = Math.max(0, (bucket >> FINE_BITS) - 1);
    int end = (bucket - (shift << FINE_BITS) + 1) << shift;
    return Math.min(greatest, end - 1);
  }
}
