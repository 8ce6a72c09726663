package java.lang;

public final class Double extends Number implements Comparable<Double>, LazyFields.OfDouble {
  public static final double POSITIVE_INFINITY = 1.0 / 0;
  public static final double NEGATIVE_INFINITY = -1.0 / 0;
  public static final double NaN = 0.0 / 0;
  public static final double MAX_VALUE = 0x1.FFFFFFFFFFFFFp1023;
  public static final double MIN_NORMAL = 0x1p-1022;
  public static final double MIN_VALUE = 0x1p-1074;
  public static final int MAX_EXPONENT = 1023;
  public static final int MIN_EXPONENT = -1022;
  public static final int PRECISION = 53;
  public static final int SIZE = 64;
  public static final int BYTES = 8;

  private final double value;

  public Double(double value) {
    this.value = value;
  }

  public Double(String text) {
    value = parseDouble(text);
  }

  public static Double valueOf(double value) {
    return new Double(value);
  }

  public static Double valueOf(String text) {
    return valueOf(parseDouble(text));
  }

  @Override
  public int intValue() {
    return (int) value;
  }

  @Override
  public long longValue() {
    return (long) value;
  }

  @Override
  public float floatValue() {
    return (float) value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(doubleToLongBits(value));
  }

  public static int hashCode(double value) {
    return Long.hashCode(doubleToLongBits(value));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Double
        && doubleToLongBits(value) == doubleToLongBits(((Double) other).value);
  }

  @Override
  public int compareTo(Double other) {
    return compare(value, other.value);
  }

  /** The bits put -0.0 before 0.0, and NaN last. */
  public static int compare(double x, double y) {
    return x < y ? -1 : x > y ? 1 : Long.compare(doubleToLongBits(x), doubleToLongBits(y));
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(double value) {
    return String.valueOf(value);
  }

  public static double sum(double x, double y) {
    return x + y;
  }

  public static double min(double x, double y) {
    return Math.min(x, y);
  }

  public static double max(double x, double y) {
    return Math.max(x, y);
  }

  public static double parseDouble(String text) {
    return FloatParser.parseDouble(text);
  }

  public static String toHexString(double value) {
    return FloatPrinter.hexadecimal(value, MIN_EXPONENT);
  }

  public boolean isNaN() {
    return value != value;
  }

  public static boolean isNaN(double value) {
    return value != value;
  }

  public boolean isInfinite() {
    return isInfinite(value);
  }

  public static boolean isInfinite(double value) {
    return value > MAX_VALUE || value < -MAX_VALUE;
  }

  public static boolean isFinite(double value) {
    return value - value == 0;
  }

  public static long doubleToLongBits(double value) {
    return value != value ? 0x7FF8000000000000L : doubleToRawLongBits(value);
  }

  public static native long doubleToRawLongBits(double value);

  public static native double longBitsToDouble(long bits);
}
