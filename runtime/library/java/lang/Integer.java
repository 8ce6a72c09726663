package java.lang;

public final class Integer extends Number implements Comparable<Integer>, LazyFields.OfInteger {
  public static final int MIN_VALUE = 1 << 31;
  public static final int MAX_VALUE = ~MIN_VALUE;
  public static final int SIZE = 32;
  public static final int BYTES = 4;

  /** The boxes of -128 to 127, each made when it is first needed. */
  private static Integer[] cache;

  private final int value;

  public Integer(int value) {
    this.value = value;
  }

  public Integer(String text) {
    value = parseInt(text);
  }

  public static Integer valueOf(int value) {
    if (value < -128 || value > 127) {
      return new Integer(value);
    }
    Integer[] boxes = cache;
    Integer box = boxes == null ? null : boxes[value + 128];
    return box != null ? box : cached(value);
  }

  private static synchronized Integer cached(int value) {
    if (cache == null) {
      cache = new Integer[256];
    }
    int index = value + 128;
    if (cache[index] == null) {
      cache[index] = new Integer(value);
    }
    return cache[index];
  }

  public static Integer valueOf(String text, int radix) {
    return valueOf(parseInt(text, radix));
  }

  public static Integer valueOf(String text) {
    return valueOf(parseInt(text));
  }

  @Override
  public int intValue() {
    return value;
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
    return value;
  }

  public static int hashCode(int value) {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Integer && value == ((Integer) other).value;
  }

  @Override
  public int compareTo(Integer other) {
    return value < other.value ? -1 : value == other.value ? 0 : 1;
  }

  public static int compare(int x, int y) {
    return x < y ? -1 : x == y ? 0 : 1;
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(int value) {
    return String.valueOf(value);
  }

  public static int sum(int x, int y) {
    return x + y;
  }

  public static int min(int x, int y) {
    return Math.min(x, y);
  }

  public static int max(int x, int y) {
    return Math.max(x, y);
  }

  public static int parseInt(String text) {
    return (int) IntegerParser.parse(text, 10, MAX_VALUE);
  }

  public static int parseInt(String text, int radix) {
    return (int) IntegerParser.parse(text, radix, MAX_VALUE);
  }

  public static int parseInt(CharSequence text, int from, int to, int radix) {
    return (int) IntegerParser.parseRange(text, from, to, radix, MAX_VALUE);
  }

  public static int parseUnsignedInt(String text) {
    return parseUnsignedInt(text, 10);
  }

  public static int parseUnsignedInt(String text, int radix) {
    return (int) IntegerParser.parseUnsigned(text, radix, 0xFFFFFFFFL);
  }

  public static Integer decode(String text) {
    return valueOf((int) IntegerParser.decode(text, MAX_VALUE));
  }

  public static Integer getInteger(String property) {
    return getInteger(property, null);
  }

  public static Integer getInteger(String property, int otherwise) {
    return getInteger(property, valueOf(otherwise));
  }

  public static Integer getInteger(String property, Integer otherwise) {
    try {
      return decode(System.getProperty(property));
    } catch (IllegalArgumentException | NullPointerException unusable) {
      return otherwise;
    }
  }

  public static String toString(int value, int radix) {
    return Digits.signed(value, radix);
  }

  public static String toUnsignedString(int value) {
    return Digits.unsigned(value & 0xFFFFFFFFL, 10);
  }

  public static String toUnsignedString(int value, int radix) {
    return Digits.unsigned(value & 0xFFFFFFFFL, radix);
  }

  public static String toHexString(int value) {
    return Digits.inGroups(value & 0xFFFFFFFFL, 4);
  }

  public static String toOctalString(int value) {
    return Digits.inGroups(value & 0xFFFFFFFFL, 3);
  }

  public static String toBinaryString(int value) {
    return Digits.inGroups(value & 0xFFFFFFFFL, 1);
  }

  public static int compareUnsigned(int x, int y) {
    return compare(x ^ MIN_VALUE, y ^ MIN_VALUE);
  }

  public static int signum(int value) {
    return value < 0 ? -1 : value == 0 ? 0 : 1;
  }

  public static int rotateLeft(int value, int distance) {
    return value << distance | value >>> -distance;
  }

  public static int rotateRight(int value, int distance) {
    return value >>> distance | value << -distance;
  }

  public static int lowestOneBit(int value) {
    return value & -value;
  }

  public static int highestOneBit(int value) {
    return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
  }

  public static int numberOfTrailingZeros(int value) {
    // The lowest bit alone is exact as a float, whose exponent is its place.
    int biased = Float.floatToRawIntBits(value & -value) >> 23 & 0xFF;
    return value == 0 ? SIZE : biased - Float.MAX_EXPONENT;
  }

  public static long toUnsignedLong(int value) {
    return value & 0xFFFFFFFFL;
  }

  public static int divideUnsigned(int x, int y) {
    return (int) ((x & 0xFFFFFFFFL) / (y & 0xFFFFFFFFL));
  }

  public static int remainderUnsigned(int x, int y) {
    return (int) ((x & 0xFFFFFFFFL) % (y & 0xFFFFFFFFL));
  }

  public static int bitCount(int value) {
    int pairs = value - (value >>> 1 & 0x55555555);
    int nibbles = (pairs & 0x33333333) + (pairs >>> 2 & 0x33333333);
    return (nibbles + (nibbles >>> 4) & 0x0F0F0F0F) * 0x01010101 >>> 24;
  }

  public static int numberOfLeadingZeros(int value) {
    if (value <= 0) {
      return value == 0 ? SIZE : 0;
    }
    // Every int is exact as a double, whose exponent is the place of the leading bit.
    return SIZE - 1 + Double.MAX_EXPONENT - (int) (Double.doubleToRawLongBits(value) >> 52);
  }

  public static int reverse(int value) {
    int bits = reverseBytes(value);
    bits = bits >>> 4 & 0x0F0F0F0F | bits << 4 & 0xF0F0F0F0;
    bits = bits >>> 2 & 0x33333333 | bits << 2 & 0xCCCCCCCC;
    return bits >>> 1 & 0x55555555 | bits << 1 & 0xAAAAAAAA;
  }

  public static int reverseBytes(int value) {
    return value >>> 24 | value >>> 8 & 0xFF00 | value << 8 & 0xFF0000 | value << 24;
  }

  public static int compress(int value, int mask) {
    return (int) Long.compress(value, toUnsignedLong(mask));
  }

  public static int expand(int value, int mask) {
    return (int) Long.expand(value, toUnsignedLong(mask));
  }
}
