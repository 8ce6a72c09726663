package java.lang;

public final class Byte extends Number implements Comparable<Byte>, LazyFields.OfByte {
  public static final byte MIN_VALUE = -128;
  public static final byte MAX_VALUE = 127;
  public static final int SIZE = 8;
  public static final int BYTES = 1;

  /** The boxes of -128 to 127, each made when it is first needed. */
  private static Byte[] cache;

  private final byte value;

  public Byte(byte value) {
    this.value = value;
  }

  public Byte(String text) {
    value = parseByte(text);
  }

  public static Byte valueOf(byte value) {
    Byte[] boxes = cache;
    Byte box = boxes == null ? null : boxes[value + 128];
    return box != null ? box : cached(value);
  }

  private static synchronized Byte cached(byte value) {
    if (cache == null) {
      cache = new Byte[256];
    }
    int index = value + 128;
    if (cache[index] == null) {
      cache[index] = new Byte(value);
    }
    return cache[index];
  }

  public static Byte valueOf(String text, int radix) {
    return valueOf(parseByte(text, radix));
  }

  public static Byte valueOf(String text) {
    return valueOf(parseByte(text));
  }

  @Override
  public byte byteValue() {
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

  public static int hashCode(byte value) {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Byte && value == ((Byte) other).value;
  }

  @Override
  public int compareTo(Byte other) {
    return value - other.value;
  }

  public static int compare(byte x, byte y) {
    return x - y;
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(byte value) {
    return String.valueOf(value);
  }

  public static byte parseByte(String text) {
    return parseByte(text, 10);
  }

  public static byte parseByte(String text, int radix) {
    return (byte) IntegerParser.parseNarrow(text, radix, MAX_VALUE);
  }

  public static Byte decode(String text) {
    return valueOf((byte) IntegerParser.decodeNarrow(text, MAX_VALUE));
  }

  public static int toUnsignedInt(byte value) {
    return value & 0xFF;
  }

  public static long toUnsignedLong(byte value) {
    return value & 0xFF;
  }

  public static int compareUnsigned(byte x, byte y) {
    return (x & 0xFF) - (y & 0xFF);
  }
}
