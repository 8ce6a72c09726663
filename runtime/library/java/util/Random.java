package java.util;

import java.io.Serializable;

/** The 48-bit linear congruential generator that Java specifies, with its derived sequences. */
public class Random implements Serializable {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long MASK = (1L << 48) - 1;

  /** Tells apart generators that are made within one tick of the clock. */
  private static long unseeded;

  private long state;
  private double spareGaussian;
  private boolean hasSpareGaussian;

  public Random() {
    this(System.nanoTime() ^ System.currentTimeMillis() << 20 ^ (unseeded += 0x9E3779B97F4A7C15L));
  }
  public Random(long seed) { setSeed(seed); }

  public synchronized void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
    hasSpareGaussian = false;
  }

  /** Needs no lock: a thread loses its turn only at a call or a branch. */
  protected int next(int bits) {
    return (int) ((state = state * MULTIPLIER + 11 & MASK) >>> 48 - bits);
  }

  public int nextInt() { return next(32); }
  public long nextLong() { return ((long) next(32) << 32) + next(32); }
  public boolean nextBoolean() { return next(1) != 0; }
  public float nextFloat() { return next(24) * 0x1p-24f; }
  public double nextDouble() { return (((long) next(26) << 27) + next(27)) * 0x1p-53; }

  public void nextBytes(byte[] bytes) {
    int word = 0;
    for (int at = 0; at < bytes.length; at++) {
      word = (at & 3) == 0 ? nextInt() : word >> 8;
      bytes[at] = (byte) word;
    }
  }

  // A draw from the last, incomplete run of `bound` values would be biased, and is made again.
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    int draw = next(31);
    if ((bound & bound - 1) == 0) {
      return (int) ((long) bound * draw >> 31);
    }
    int value = draw % bound;
    while (draw - value + (bound - 1) < 0) {
      draw = next(31);
      value = draw % bound;
    }
    return value;
  }

  public int nextInt(int origin, int bound) {
    checkRange(origin < bound);
    int span = bound - origin;
    if ((span & span - 1) == 0) {
      return origin + (nextInt() & span - 1);
    }
    while (true) {
      int draw = nextInt();
      int value = span > 0 ? (draw >>> 1) % span : 0;
      if (span > 0 ? (draw >>> 1) - value + (span - 1) >= 0 : draw >= origin && draw < bound) {
        return span > 0 ? origin + value : draw;
      }
    }
  }

  public long nextLong(long bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    checkRange(origin < bound);
    long span = bound - origin;
    if ((span & span - 1) == 0) {
      return origin + (nextLong() & span - 1);
    }
    while (true) {
      long draw = nextLong();
      long value = span > 0 ? (draw >>> 1) % span : 0;
      if (span > 0 ? (draw >>> 1) - value + (span - 1) >= 0 : draw >= origin && draw < bound) {
        return span > 0 ? origin + value : draw;
      }
    }
  }

  public float nextFloat(float bound) {
    checkFiniteBound(bound);
    return nextFloat(0, bound);
  }

  public float nextFloat(float origin, float bound) {
    checkFiniteRange(origin, bound);
    float draw = nextFloat();
    float span = bound - origin;
    float value = span <= Float.MAX_VALUE ? draw * span + origin
                                          : 2 * (draw * (bound / 2 - origin / 2) + origin / 2);
    return value < bound ? value : Math.nextDown(bound);
  }

  public double nextDouble(double bound) {
    checkFiniteBound(bound);
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    checkFiniteRange(origin, bound);
    double draw = nextDouble();
    double span = bound - origin;
    double value = span <= Double.MAX_VALUE ? draw * span + origin
                                            : 2 * (draw * (bound / 2 - origin / 2) + origin / 2);
    return value < bound ? value : Math.nextDown(bound);
  }

  private static void checkFiniteBound(double bound) {
    if (!(bound > 0 && bound <= Double.MAX_VALUE)) {
      throw new IllegalArgumentException("bound must be finite and positive");
    }
  }

  private static void checkFiniteRange(double origin, double bound) {
    checkRange(-Double.MAX_VALUE <= origin && origin < bound && bound <= Double.MAX_VALUE);
  }

  private static void checkRange(boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
  }

  /** Marsaglia's polar method, which gives two values at a time. */
  public synchronized double nextGaussian() {
    hasSpareGaussian = !hasSpareGaussian;
    if (!hasSpareGaussian) {
      return spareGaussian;
    }
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square < 1 && square != 0) {
        double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
        spareGaussian = y * scale;
        return x * scale;
      }
    }
  }
}
