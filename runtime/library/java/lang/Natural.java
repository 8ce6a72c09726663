package java.lang;

/**
 * Exact scaling between powers of two and of ten, without tables.
 *
 * <p>Results are "sticky": the floor, with the lowest bit set if anything was cut off. Such a value
 * rounds at any higher bit just as the exact one does.
 */
final class Natural {
  private static final long WORD = 0xFFFFFFFFL;

  /** The greatest powers of five that fit an int and a long. */
  private static final int INT_FIVES = 13, LONG_FIVES = 27;

  /** Least significant first. Those from length on are 0. */
  private int[] words;

  private int length;
  private boolean inexact;

  Natural(long value, int mostBits) {
    words = new int[mostBits / 32 + 4];
    words[0] = (int) value;
    words[1] = (int) (value >>> 32);
    length = 2;
  }

  /** value * 2^twos * 5^fives, sticky. It must be at least 1, and below 2^63. */
  static long scale(long value, int twos, int fives) {
    if (fives < 0 || fives > LONG_FIVES) {
      return new Natural(value, 64 + 3 * Math.abs(fives) + Math.max(twos, 0)).scale(twos, fives);
    }
    long factor = powerOfFive(fives);
    long low = value * factor;
    if (twos >= 0) {
      return low << twos;
    }
    long high = highProduct(value, factor);
    if (twos > -64) {
      return high << twos | low >>> -twos | (low << twos == 0 ? 0 : 1);
    }
    return high >>> -twos | (low == 0 && (high & (1L << -twos) - 1) == 0 ? 0 : 1);
  }

  /** The same for this number, which it uses up. Floors of quotients compose, so parts will do. */
  long scale(int twos, int fives) {
    for (int rest = fives; rest > 0; rest -= INT_FIVES) {
      multiplyAdd((int) powerOfFive(Math.min(rest, INT_FIVES)), 0);
    }
    // The shift is one to the left, by less than a word, and then one by whole words.
    multiplyAdd(1 << (twos & 31), 0);
    moveWords(twos >> 5);
    for (int rest = -fives; rest > 0; rest -= INT_FIVES) {
      divide((int) powerOfFive(Math.min(rest, INT_FIVES)));
    }
    return (long) words[1] << 32 | words[0] & WORD | (inexact ? 1 : 0);
  }

  private void moveWords(int up) {
    int[] moved = new int[words.length];
    int dropped = Math.max(-up, 0);
    for (int index = 0; index < dropped; index++) {
      inexact |= words[index] != 0;
    }
    System.arraycopy(words, dropped, moved, dropped + up, length - dropped);
    words = moved;
    length += up;
  }

  /** The factor is unsigned. */
  void multiplyAdd(int factor, int addend) {
    int[] parts = words;
    long wide = factor & WORD;
    long carry = addend;
    for (int index = 0, count = length; index < count; index++) {
      carry += (parts[index] & WORD) * wide;
      parts[index] = (int) carry;
      carry >>>= 32;
    }
    if (carry != 0) {
      parts[length++] = (int) carry;
    }
  }

  private void divide(int divisor) {
    int[] parts = words;
    long rest = 0;
    for (int index = length - 1; index >= 0; index--) {
      rest = rest << 32 | parts[index] & WORD;
      parts[index] = (int) (rest / divisor);
      rest %= divisor;
    }
    inexact |= rest != 0;
    if (length > 1 && parts[length - 1] == 0) {
      length--;
    }
  }

  /** This must not be 0. */
  int bitLength() {
    int top = length - 1;
    while (words[top] == 0) {
      top--;
    }
    return 32 * top + 32 - Integer.numberOfLeadingZeros(words[top]);
  }

  static long powerOfFive(int exponent) {
    long power = (exponent & 2) == 0 ? 1 + 4 * (exponent & 1) : 25 + 100 * (exponent & 1);
    if ((exponent & 4) != 0) {
      power *= 625;
    }
    if ((exponent & 8) != 0) {
      power *= 390_625;
    }
    return exponent < 16 ? power : power * 152_587_890_625L;
  }

  /** The upper half of the product of two unsigned numbers. */
  static long highProduct(long x, long y) {
    long first = (x >>> 32) * (y & WORD) + ((x & WORD) * (y & WORD) >>> 32);
    long second = (x & WORD) * (y >>> 32) + (first & WORD);
    return (x >>> 32) * (y >>> 32) + (first >>> 32) + (second >>> 32);
  }
}
