package java.util;

import java.util.function.IntUnaryOperator;

/** Binary searches. Among equal elements, each finds the one that the JDK's does. */
final class ArraySearch {
  private ArraySearch() {}

  static int find(int[] values, int low, int to, int key) {
    for (int high = to - 1; low <= high;) {
      int middle = (low + high) >>> 1;
      int value = values[middle];
      if (value == key) {
        return middle;
      }
      if (value < key) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return ~low;
  }

  static int find(long[] values, int low, int to, long key) {
    for (int high = to - 1; low <= high;) {
      int middle = (low + high) >>> 1;
      long value = values[middle];
      if (value == key) {
        return middle;
      }
      if (value < key) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return ~low;
  }

  static int find(byte[] values, int from, int to, byte key) {
    return find(from, to, at -> values[at] - key);
  }
  static int find(char[] values, int from, int to, char key) {
    return find(from, to, at -> values[at] - key);
  }
  static int find(short[] values, int from, int to, short key) {
    return find(from, to, at -> values[at] - key);
  }
  static int find(float[] values, int from, int to, float key) {
    return find(from, to, at -> Float.compare(values[at], key));
  }
  static int find(double[] values, int from, int to, double key) {
    return find(from, to, at -> Double.compare(values[at], key));
  }
  static int find(Object[] items, int from, int to, Object key, Comparator<?> order) {
    return find(from, to, at -> ObjectSort.compare(items[at], key, order));
  }

  /** The probe compares the element at an index with the key. */
  static int find(int low, int to, IntUnaryOperator probe) {
    for (int high = to - 1; low <= high;) {
      int middle = (low + high) >>> 1;
      int sign = probe.applyAsInt(middle);
      if (sign == 0) {
        return middle;
      }
      if (sign < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return ~low;
  }
}
