package java.lang;

public final class Short extends Number implements Comparable<Short>, LazyFields.OfShort {
  public static final short MIN_VALUE = -32768;
  public static final short MAX_VALUE = 32767;
  public static final int SIZE = 16;
  public static final int BYTES = 2;

  /** The boxes of -128 to 127, each made when it is first needed. */
  private static Short[] cache;

  private final short value;

  public Short(short value) {
    this.value = value;
  }

  public Short(String text) {
    value = parseShort(text);
  }

  public static Short valueOf(short value) {
    if (value < -128 || value > 127) {
      return new Short(value);
    }
    Short[] boxes = cache;
    Short box = boxes == null ? null : boxes[value + 128];
    return box != null ? box : cached(value);
  }

  private static synchronized Short cached(short value) {
    if (cache == null) {
      cache = new Short[256];
    }
    int index = value + 128;
    if (cache[index] == null) {
      cache[index] = new Short(value);
    }
    return cache[index];
  }

  public static Short valueOf(String text, int radix) {
    return valueOf(parseShort(text, radix));
  }

  public static Short valueOf(String text) {
    return valueOf(parseShort(text));
  }

  @Override
  public short shortValue() {
    return value;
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

  public static int hashCode(short value) {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Short && value == ((Short) other).value;
  }

  @Override
  public int compareTo(Short other) {
    return value - other.value;
  }

  public static int compare(short x, short y) {
    return x - y;
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(short value) {
    return String.valueOf(value);
  }

  public static short parseShort(String text) {
    return parseShort(text, 10);
  }

  public static short parseShort(String text, int radix) {
    return (short) IntegerParser.parseNarrow(text, radix, MAX_VALUE);
  }

  public static Short decode(String text) {
    return valueOf((short) IntegerParser.decodeNarrow(text, MAX_VALUE));
  }

  public static int toUnsignedInt(short value) {
    return value & 0xFFFF;
  }

  public static long toUnsignedLong(short value) {
    return value & 0xFFFF;
  }

  public static int compareUnsigned(short x, short y) {
    return (x & 0xFFFF) - (y & 0xFFFF);
  }

  public static short reverseBytes(short value) {
    return (short) (value << 8 | value >> 8 & 0xFF);
  }
}
