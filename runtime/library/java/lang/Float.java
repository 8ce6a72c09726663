package java.lang;

public final class Float extends Number implements Comparable<Float>, LazyFields.OfFloat {
  public static final float POSITIVE_INFINITY = 1.0f / 0;
  public static final float NEGATIVE_INFINITY = -1.0f / 0;
  public static final float NaN = 0.0f / 0;
  public static final float MAX_VALUE = 0x1.FFFFFEp127f;
  public static final float MIN_NORMAL = 0x1p-126f;
  public static final float MIN_VALUE = 0x1p-149f;
  public static final int MAX_EXPONENT = 127;
  public static final int MIN_EXPONENT = -126;
  public static final int PRECISION = 24;
  public static final int SIZE = 32;
  public static final int BYTES = 4;

  private final float value;

  public Float(float value) {
    this.value = value;
  }

  public Float(String text) {
    value = parseFloat(text);
  }

  public Float(double value) {
    this.value = (float) value;
  }

  public static Float valueOf(float value) {
    return new Float(value);
  }

  public static Float valueOf(String text) {
    return valueOf(parseFloat(text));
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
    return value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public int hashCode() {
    return floatToIntBits(value);
  }

  public static int hashCode(float value) {
    return floatToIntBits(value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Float
        && floatToIntBits(value) == floatToIntBits(((Float) other).value);
  }

  @Override
  public int compareTo(Float other) {
    return compare(value, other.value);
  }

  /** The bits put -0.0 before 0.0, and NaN last. */
  public static int compare(float x, float y) {
    return x < y ? -1 : x > y ? 1 : Integer.compare(floatToIntBits(x), floatToIntBits(y));
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }

  public static String toString(float value) {
    return String.valueOf(value);
  }

  public static float sum(float x, float y) {
    return x + y;
  }

  public static float min(float x, float y) {
    return Math.min(x, y);
  }

  public static float max(float x, float y) {
    return Math.max(x, y);
  }

  public static float parseFloat(String text) {
    return FloatParser.parseFloat(text);
  }

  public static String toHexString(float value) {
    return FloatPrinter.hexadecimal(value, MIN_EXPONENT);
  }

  public boolean isNaN() {
    return value != value;
  }

  public static boolean isNaN(float value) {
    return value != value;
  }

  public boolean isInfinite() {
    return isInfinite(value);
  }

  public static boolean isInfinite(float value) {
    return value > MAX_VALUE || value < -MAX_VALUE;
  }

  public static boolean isFinite(float value) {
    return value - value == 0;
  }

  public static int floatToIntBits(float value) {
    return value != value ? 0x7FC00000 : floatToRawIntBits(value);
  }

  public static native int floatToRawIntBits(float value);

  public static native float intBitsToFloat(int bits);
}
