package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import sde.internal.Types;
import sde.internal.Vm;

/** Each operation has a form for each element type; what they can share takes an Object. */
@SuppressWarnings("unchecked")
public final class Arrays {
  private Arrays() {}

  @SafeVarargs
  public static <T> List<T> asList(T... items) {
    return new ArrayView<>(items);
  }

  private static void checkRange(int length, int from, int to) {
    if (from > to) {
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }
    if (from < 0 || to > length) {
      throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }
  }

  public static boolean[] copyOf(boolean[] values, int length) {
    boolean[] copy = new boolean[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static byte[] copyOf(byte[] values, int length) {
    byte[] copy = new byte[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static char[] copyOf(char[] values, int length) {
    char[] copy = new char[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static short[] copyOf(short[] values, int length) {
    short[] copy = new short[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static int[] copyOf(int[] values, int length) {
    int[] copy = new int[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static long[] copyOf(long[] values, int length) {
    long[] copy = new long[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static float[] copyOf(float[] values, int length) {
    float[] copy = new float[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static double[] copyOf(double[] values, int length) {
    double[] copy = new double[length];
    System.arraycopy(values, 0, copy, 0, length < values.length ? length : values.length);
    return copy;
  }

  public static <T> T[] copyOf(T[] items, int length) {
    int count = length < items.length ? length : items.length;
    Object copy = Vm.newArray(Types.of(items), length);
    System.arraycopy(items, 0, copy, 0, count);
    return (T[]) copy;
  }

  public static boolean[] copyOfRange(boolean[] values, int from, int to) {
    return (boolean[]) slice(values, values.length, from, to);
  }
  public static byte[] copyOfRange(byte[] values, int from, int to) {
    return (byte[]) slice(values, values.length, from, to);
  }
  public static char[] copyOfRange(char[] values, int from, int to) {
    return (char[]) slice(values, values.length, from, to);
  }
  public static short[] copyOfRange(short[] values, int from, int to) {
    return (short[]) slice(values, values.length, from, to);
  }
  public static int[] copyOfRange(int[] values, int from, int to) {
    return (int[]) slice(values, values.length, from, to);
  }
  public static long[] copyOfRange(long[] values, int from, int to) {
    return (long[]) slice(values, values.length, from, to);
  }
  public static float[] copyOfRange(float[] values, int from, int to) {
    return (float[]) slice(values, values.length, from, to);
  }
  public static double[] copyOfRange(double[] values, int from, int to) {
    return (double[]) slice(values, values.length, from, to);
  }
  public static <T> T[] copyOfRange(T[] items, int from, int to) {
    return (T[]) slice(items, items.length, from, to);
  }

  private static Object slice(Object array, int length, int from, int to) {
    int size = to - from;
    if (size < 0) {
      throw new IllegalArgumentException(from + " > " + to);
    }
    Object copy = Vm.newArray(Types.of(array), size);
    System.arraycopy(array, from, copy, 0, size < length - from ? size : length - from);
    return copy;
  }

  public static void fill(boolean[] values, boolean value) {
    Vm.fill(values, 0, values.length, value ? 1 : 0);
  }
  public static void fill(byte[] values, byte value) { Vm.fill(values, 0, values.length, value); }
  public static void fill(char[] values, char value) { Vm.fill(values, 0, values.length, value); }
  public static void fill(short[] values, short value) { Vm.fill(values, 0, values.length, value); }
  public static void fill(int[] values, int value) { Vm.fill(values, 0, values.length, value); }
  public static void fill(long[] values, long value) { Vm.fill(values, 0, values.length, value); }
  public static void fill(float[] values, float value) {
    Vm.fill(values, 0, values.length, Float.floatToRawIntBits(value));
  }
  public static void fill(double[] values, double value) {
    Vm.fill(values, 0, values.length, Double.doubleToRawLongBits(value));
  }
  public static void fill(Object[] items, Object item) { fill(items, 0, items.length, item); }

  public static void fill(boolean[] values, int from, int to, boolean value) {
    fillRange(values, values.length, from, to, value ? 1 : 0);
  }
  public static void fill(byte[] values, int from, int to, byte value) {
    fillRange(values, values.length, from, to, value);
  }
  public static void fill(char[] values, int from, int to, char value) {
    fillRange(values, values.length, from, to, value);
  }
  public static void fill(short[] values, int from, int to, short value) {
    fillRange(values, values.length, from, to, value);
  }
  public static void fill(int[] values, int from, int to, int value) {
    fillRange(values, values.length, from, to, value);
  }
  public static void fill(long[] values, int from, int to, long value) {
    fillRange(values, values.length, from, to, value);
  }
  public static void fill(float[] values, int from, int to, float value) {
    fillRange(values, values.length, from, to, Float.floatToRawIntBits(value));
  }
  public static void fill(double[] values, int from, int to, double value) {
    fillRange(values, values.length, from, to, Double.doubleToRawLongBits(value));
  }

  private static void fillRange(Object array, int length, int from, int to, long bits) {
    checkRange(length, from, to);
    Vm.fill(array, from, to, bits);
  }

  public static void fill(Object[] items, int from, int to, Object item) {
    checkRange(items.length, from, to);
    int done = 0;
    for (; done < 8 && from + done < to; done++) {
      items[from + done] = item;
    }
    // Doubling what is filled takes a logarithmic number of bulk copies.
    for (int left = to - from - done; left > 0; left -= done, done *= 2) {
      System.arraycopy(items, from, items, from + done, done < left ? done : left);
    }
  }

  public static <T> void setAll(T[] values, IntFunction<? extends T> source) {
    Objects.requireNonNull(source);
    for (int at = 0; at < values.length; at++) {
      values[at] = source.apply(at);
    }
  }

  public static void setAll(int[] values, IntUnaryOperator source) {
    Objects.requireNonNull(source);
    for (int at = 0; at < values.length; at++) {
      values[at] = source.applyAsInt(at);
    }
  }

  public static void setAll(long[] values, IntToLongFunction source) {
    Objects.requireNonNull(source);
    for (int at = 0; at < values.length; at++) {
      values[at] = source.applyAsLong(at);
    }
  }

  public static void setAll(double[] values, IntToDoubleFunction source) {
    Objects.requireNonNull(source);
    for (int at = 0; at < values.length; at++) {
      values[at] = source.applyAsDouble(at);
    }
  }

  public static void sort(byte[] values) { PrimitiveSort.sort(values, 0, values.length); }
  public static void sort(char[] values) { PrimitiveSort.sort(values, 0, values.length); }
  public static void sort(short[] values) { PrimitiveSort.sort(values, 0, values.length); }
  public static void sort(int[] values) { IntSort.sort(values, 0, values.length); }
  public static void sort(long[] values) { LongSort.sort(values, 0, values.length); }
  public static void sort(float[] values) { PrimitiveSort.sort(values, 0, values.length); }
  public static void sort(double[] values) { PrimitiveSort.sort(values, 0, values.length); }
  public static void sort(Object[] items) { ObjectSort.sort(items, 0, items.length, null); }
  public static void sort(Object[] items, int from, int to) { sort(items, from, to, null); }
  public static <T> void sort(T[] items, Comparator<? super T> order) {
    ObjectSort.sort(items, 0, items.length, order);
  }

  public static <T> void sort(T[] items, int from, int to, Comparator<? super T> order) {
    checkRange(items.length, from, to);
    ObjectSort.sort(items, from, to, order);
  }

  public static void sort(byte[] values, int from, int to) {
    checkRange(values.length, from, to);
    PrimitiveSort.sort(values, from, to);
  }

  public static void sort(char[] values, int from, int to) {
    checkRange(values.length, from, to);
    PrimitiveSort.sort(values, from, to);
  }

  public static void sort(short[] values, int from, int to) {
    checkRange(values.length, from, to);
    PrimitiveSort.sort(values, from, to);
  }

  public static void sort(int[] values, int from, int to) {
    checkRange(values.length, from, to);
    IntSort.sort(values, from, to);
  }

  public static void sort(long[] values, int from, int to) {
    checkRange(values.length, from, to);
    LongSort.sort(values, from, to);
  }

  public static void sort(float[] values, int from, int to) {
    checkRange(values.length, from, to);
    PrimitiveSort.sort(values, from, to);
  }

  public static void sort(double[] values, int from, int to) {
    checkRange(values.length, from, to);
    PrimitiveSort.sort(values, from, to);
  }

  public static int binarySearch(byte[] values, byte key) {
    return ArraySearch.find(values, 0, values.length, key);
  }
  public static int binarySearch(char[] values, char key) {
    return ArraySearch.find(values, 0, values.length, key);
  }
  public static int binarySearch(short[] values, short key) {
    return ArraySearch.find(values, 0, values.length, key);
  }
  public static int binarySearch(int[] values, int key) {
    return ArraySearch.find(values, 0, values.length, key);
  }
  public static int binarySearch(long[] values, long key) {
    return ArraySearch.find(values, 0, values.length, key);
  }
  public static int binarySearch(float[] values, float key) {
    return ArraySearch.find(values, 0, values.length, key);
  }
  public static int binarySearch(double[] values, double key) {
    return ArraySearch.find(values, 0, values.length, key);
  }
  public static int binarySearch(Object[] items, Object key) {
    return ArraySearch.find(items, 0, items.length, key, null);
  }
  public static int binarySearch(Object[] items, int from, int to, Object key) {
    return binarySearch(items, from, to, key, null);
  }
  public static <T> int binarySearch(T[] items, T key, Comparator<? super T> order) {
    return ArraySearch.find(items, 0, items.length, key, order);
  }

  public static <T> int binarySearch(
      T[] items, int from, int to, T key, Comparator<? super T> order) {
    checkRange(items.length, from, to);
    return ArraySearch.find(items, from, to, key, order);
  }

  public static int binarySearch(byte[] values, int from, int to, byte key) {
    checkRange(values.length, from, to);
    return ArraySearch.find(values, from, to, key);
  }

  public static int binarySearch(char[] values, int from, int to, char key) {
    checkRange(values.length, from, to);
    return ArraySearch.find(values, from, to, key);
  }

  public static int binarySearch(short[] values, int from, int to, short key) {
    checkRange(values.length, from, to);
    return ArraySearch.find(values, from, to, key);
  }

  public static int binarySearch(int[] values, int from, int to, int key) {
    checkRange(values.length, from, to);
    return ArraySearch.find(values, from, to, key);
  }

  public static int binarySearch(long[] values, int from, int to, long key) {
    checkRange(values.length, from, to);
    return ArraySearch.find(values, from, to, key);
  }

  public static int binarySearch(float[] values, int from, int to, float key) {
    checkRange(values.length, from, to);
    return ArraySearch.find(values, from, to, key);
  }

  public static int binarySearch(double[] values, int from, int to, double key) {
    checkRange(values.length, from, to);
    return ArraySearch.find(values, from, to, key);
  }

  public static boolean equals(boolean[] a, boolean[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(byte[] a, byte[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(char[] a, char[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(short[] a, short[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(int[] a, int[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(long[] a, long[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(float[] a, float[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(double[] a, double[] b) { return ArrayComparison.equal(a, b); }
  public static boolean equals(Object[] a, Object[] b) { return ArrayComparison.equal(a, b); }

  public static boolean equals(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }
  public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(boolean[] a, boolean[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(byte[] a, byte[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(char[] a, char[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(short[] a, short[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(int[] a, int[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(long[] a, long[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(float[] a, float[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(double[] a, double[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }
  public static int mismatch(Object[] a, Object[] b) {
    return ArrayComparison.mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }
  public static int mismatch(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
    return mismatchRanges(a, a.length, aFrom, aTo, b, b.length, bFrom, bTo);
  }

  private static int mismatchRanges(
      Object a, int aLength, int aFrom, int aTo, Object b, int bLength, int bFrom, int bTo) {
    checkRange(aLength, aFrom, aTo);
    checkRange(bLength, bFrom, bTo);
    return ArrayComparison.mismatch(a, aFrom, aTo - aFrom, b, bFrom, bTo - bFrom);
  }

  public static int compare(boolean[] a, boolean[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Boolean.compare(a[at], b[at]);
  }

  public static int compare(byte[] a, byte[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Byte.compare(a[at], b[at]);
  }

  public static int compareUnsigned(byte[] a, byte[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : (a[at] & 0xFF) - (b[at] & 0xFF);
  }

  public static int compare(char[] a, char[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Character.compare(a[at], b[at]);
  }

  public static int compare(short[] a, short[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Short.compare(a[at], b[at]);
  }

  public static int compare(int[] a, int[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Integer.compare(a[at], b[at]);
  }

  public static int compare(long[] a, long[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Long.compare(a[at], b[at]);
  }

  public static int compare(float[] a, float[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Float.compare(a[at], b[at]);
  }

  public static int compare(double[] a, double[] b) {
    int at = ArrayComparison.decidingIndex(a, b);
    return at < 0 ? ArrayComparison.compareLengths(a, b) : Double.compare(a[at], b[at]);
  }

  public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
    return compare(a, b, Comparator.nullsFirst(Comparator.<T>naturalOrder()));
  }

  public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
    Objects.requireNonNull(order);
    for (int at = 0; a != null && b != null && at < a.length && at < b.length; at++) {
      int sign = Objects.compare(a[at], b[at], order);
      if (sign != 0) {
        return sign;
      }
    }
    return ArrayComparison.compareLengths(a, b);
  }

  public static int hashCode(boolean[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (boolean value : values) {
      hash = 31 * hash + Boolean.hashCode(value);
    }
    return hash;
  }

  public static int hashCode(byte[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (byte value : values) {
      hash = 31 * hash + value;
    }
    return hash;
  }

  public static int hashCode(short[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (short value : values) {
      hash = 31 * hash + value;
    }
    return hash;
  }

  public static int hashCode(int[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (int value : values) {
      hash = 31 * hash + value;
    }
    return hash;
  }

  public static int hashCode(long[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (long value : values) {
      hash = 31 * hash + Long.hashCode(value);
    }
    return hash;
  }

  public static int hashCode(float[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (float value : values) {
      hash = 31 * hash + Float.hashCode(value);
    }
    return hash;
  }

  public static int hashCode(double[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (double value : values) {
      hash = 31 * hash + Double.hashCode(value);
    }
    return hash;
  }

  public static int hashCode(Object[] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (Object value : values) {
      hash = 31 * hash + (value == null ? 0 : value.hashCode());
    }
    return hash;
  }

  public static int hashCode(char[] values) {
    return values == null ? 0 : Vm.hashChars(values, 0, values.length, 1);
  }

  public static String toString(boolean[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (boolean value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(byte[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (byte value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(char[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (char value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(short[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (short value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(int[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (int value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(long[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (long value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(float[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (float value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(double[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (double value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  public static String toString(Object[] values) {
    if (values == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("[");
    for (Object value : values) {
      text.append(value).append(", ");
    }
    return closed(text);
  }

  /** Ends a list whose every element is followed by a separator. */
  private static String closed(StringBuilder text) {
    if (text.length() > 1) {
      text.setLength(text.length() - 2);
    }
    return text.append(']').toString();
  }

  public static boolean deepEquals(Object[] a, Object[] b) { return DeepArrays.equal(a, b); }
  public static int deepHashCode(Object[] items) { return DeepArrays.hash(items); }
  public static String deepToString(Object[] items) {
    return DeepArrays.describe(items, new ArrayList<>());
  }
}
