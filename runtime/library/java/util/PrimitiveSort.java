package java.util;

import sde.internal.Vm;

/** Sorts the narrower and the floating types as integer keys of the same order. */
final class PrimitiveSort {
  private PrimitiveSort() {}

  static void sort(byte[] values, int from, int to) {
    int[] counts = new int[256];
    for (int at = from; at < to; at++) {
      counts[values[at] + 128]++;
    }
    for (int key = 0; from < to; key++) {
      Vm.fill(values, from, from + counts[key], key - 128);
      from += counts[key];
    }
  }

  static void sort(char[] values, int from, int to) {
    int[] keys = new int[to - from];
    for (int at = 0; at < keys.length; at++) {
      keys[at] = values[from + at];
    }
    IntSort.sort(keys, 0, keys.length);
    for (int key : keys) {
      values[from++] = (char) key;
    }
  }

  static void sort(short[] values, int from, int to) {
    int[] keys = new int[to - from];
    for (int at = 0; at < keys.length; at++) {
      keys[at] = values[from + at];
    }
    IntSort.sort(keys, 0, keys.length);
    for (int key : keys) {
      values[from++] = (short) key;
    }
  }

  // Flipping a negative number's magnitude orders the bits as Float.compare does, and undoes
  // itself.
  static void sort(float[] values, int from, int to) {
    int[] keys = new int[to - from];
    for (int at = 0; at < keys.length; at++) {
      int bits = Float.floatToIntBits(values[from + at]);
      keys[at] = bits ^ bits >> 31 >>> 1;
    }
    IntSort.sort(keys, 0, keys.length);
    for (int key : keys) {
      values[from++] = Float.intBitsToFloat(key ^ key >> 31 >>> 1);
    }
  }

  static void sort(double[] values, int from, int to) {
    long[] keys = new long[to - from];
    for (int at = 0; at < keys.length; at++) {
      long bits = Double.doubleToLongBits(values[from + at]);
      keys[at] = bits ^ bits >> 63 >>> 1;
    }
    LongSort.sort(keys, 0, keys.length);
    for (long key : keys) {
      values[from++] = Double.longBitsToDouble(key ^ key >> 63 >>> 1);
    }
  }
}
