package java.lang;

public final class Long extends Number implements Comparable<Long>, LazyFields.OfLong {
  public static final long MIN_VALUE = 1L << 63;
  public static final long MAX_VALUE = ~MIN_VALUE;
  public static final int SIZE = 64;
  public static final int BYTES = 8;

  /** The boxes of -128 to 127, each made when it is first needed. */
  private static Long[] cache;

  private final long value;

  public Long(long value) {
    this.value = value;
  }

  public Long(String text) {
    value = parseLong(text);
  }

  public static Long valueOf(long value) {
    if (value < -128 || value > 127) {
      return new Long(value);
    }
    Long[] boxes = cache;
    Long box = boxes == null ? null : boxes[(int) value + 128];
    return box != null ? box : cached(value);
  }

  private static synchronized Long cached(long value) {
    if (cache == null) {
      cache = new Long[256];
    }
    int index = (int) value + 128;
    if (cache[index] == null) {
      cache[index] = new Long(value);
    }
    return cache[index];
  }

  public static Long valueOf(String text, int radix) {
    return valueOf(parseLong(text, radix));
  }

  public static Long valueOf(String text) {
    return valueOf(parseLong(text));
  }

  @Override
  public int intValue() {
    return (int) value;
  }

  @Override
  public long longValue() {
    return value;
  }

  @Override
  public float floatValue() {
    return value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public int hashCode() {
    return (int) (value ^ value >>> 32);
  }

  public static int hashCode(long value) {
    return (int) (value ^ value >>> 32);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Long && value == ((Long) other).value;
  }

  @Override
  public int compareTo(Long other) {
    return value < other.value ? -1 : value == other.value ? 0 : 1;
  }

  public static int compare(long x, long y) {
    return x < y ? -1 : x == y ? 0 : 1;
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(long value) {
    return String.valueOf(value);
  }

  public static long sum(long x, long y) {
    return x + y;
  }

  public static long min(long x, long y) {
    return Math.min(x, y);
  }

  public static long max(long x, long y) {
    return Math.max(x, y);
  }

  public static long parseLong(String text) {
    return IntegerParser.parse(text, 10, MAX_VALUE);
  }

  public static long parseLong(String text, int radix) {
    return IntegerParser.parse(text, radix, MAX_VALUE);
  }

  public static long parseLong(CharSequence text, int from, int to, int radix) {
    return IntegerParser.parseRange(text, from, to, radix, MAX_VALUE);
  }

  public static long parseUnsignedLong(String text) {
    return parseUnsignedLong(text, 10);
  }

  public static long parseUnsignedLong(String text, int radix) {
    return IntegerParser.parseUnsigned(text, radix, -1);
  }

  public static Long decode(String text) {
    return valueOf(IntegerParser.decode(text, MAX_VALUE));
  }

  public static Long getLong(String property) {
    return getLong(property, null);
  }

  public static Long getLong(String property, long otherwise) {
    return getLong(property, valueOf(otherwise));
  }

  public static Long getLong(String property, Long otherwise) {
    try {
      return decode(System.getProperty(property));
    } catch (IllegalArgumentException | NullPointerException unusable) {
      return otherwise;
    }
  }

  public static String toString(long value, int radix) {
    return Digits.signed(value, radix);
  }

  public static String toUnsignedString(long value) {
    return Digits.unsigned(value, 10);
  }

  public static String toUnsignedString(long value, int radix) {
    return Digits.unsigned(value, radix);
  }

  public static String toHexString(long value) {
    return Digits.inGroups(value, 4);
  }

  public static String toOctalString(long value) {
    return Digits.inGroups(value, 3);
  }

  public static String toBinaryString(long value) {
    return Digits.inGroups(value, 1);
  }

  public static int compareUnsigned(long x, long y) {
    return compare(x ^ MIN_VALUE, y ^ MIN_VALUE);
  }

  public static int signum(long value) {
    return value < 0 ? -1 : value == 0 ? 0 : 1;
  }

  public static long rotateLeft(long value, int distance) {
    return value << distance | value >>> -distance;
  }

  public static long rotateRight(long value, int distance) {
    return value >>> distance | value << -distance;
  }

  public static long lowestOneBit(long value) {
    return value & -value;
  }

  public static long highestOneBit(long value) {
    return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
  }

  public static int numberOfTrailingZeros(long value) {
    // The lowest bit alone is exact as a float, whose exponent is its place.
    int biased = Float.floatToRawIntBits(value & -value) >> 23 & 0xFF;
    return value == 0 ? SIZE : biased - Float.MAX_EXPONENT;
  }

  public static long divideUnsigned(long x, long y) {
    // Halving x makes the division signed, and leaves the quotient at most one short.
    long quotient = y < 0 ? 0 : (x >>> 1) / y << 1;
    return compareUnsigned(x - quotient * y, y) >= 0 ? quotient + 1 : quotient;
  }

  public static long remainderUnsigned(long x, long y) {
    return x - divideUnsigned(x, y) * y;
  }

  public static int bitCount(long value) {
    long pairs = value - (value >>> 1 & 0x5555555555555555L);
    long nibbles = (pairs & 0x3333333333333333L) + (pairs >>> 2 & 0x3333333333333333L);
    return (int) ((nibbles + (nibbles >>> 4) & 0x0F0F0F0F0F0F0F0FL) * 0x0101010101010101L >>> 56);
  }

  public static int numberOfLeadingZeros(long value) {
    int high = (int) (value >>> 32);
    return Integer.numberOfLeadingZeros(high != 0 ? high : (int) value) + (high != 0 ? 0 : 32);
  }

  public static long reverse(long value) {
    return halves(Integer.reverse((int) value), Integer.reverse((int) (value >>> 32)));
  }

  public static long reverseBytes(long value) {
    return halves(Integer.reverseBytes((int) value), Integer.reverseBytes((int) (value >>> 32)));
  }

  private static long halves(int high, int low) {
    return (long) high << 32 | low & 0xFFFFFFFFL;
  }

  public static long compress(long value, long mask) {
    long result = 0;
    for (long rest = mask, bit = 1; rest != 0; rest &= rest - 1, bit <<= 1) {
      result |= (value & rest & -rest) == 0 ? 0 : bit;
    }
    return result;
  }

  public static long expand(long value, long mask) {
    long result = 0;
    for (long rest = mask, bit = 1; rest != 0; rest &= rest - 1, bit <<= 1) {
      result |= (value & bit) == 0 ? 0 : rest & -rest;
    }
    return result;
  }
}
