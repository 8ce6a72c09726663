package java.util;

import sde.internal.Vm;

/** Compares two arrays that have one primitive element type, or both hold references. */
final class ArrayComparison {
  private ArrayComparison() {}

  static boolean equal(Object a, Object b) {
    if (a == b || a == null || b == null) {
      return a == b;
    }
    int length = Vm.lengthOf(a);
    return length == Vm.lengthOf(b) && commonPrefix(a, 0, b, 0, length) == length;
  }

  static int mismatch(Object a, int aFrom, int aCount, Object b, int bFrom, int bCount) {
    int prefix = commonPrefix(a, aFrom, b, bFrom, Math.min(aCount, bCount));
    return prefix == aCount && prefix == bCount ? -1 : prefix;
  }

  /** The first index at which both have an element and they differ; else -1. */
  static int decidingIndex(Object a, Object b) {
    if (a == null || b == null) {
      return -1;
    }
    int count = Math.min(Vm.lengthOf(a), Vm.lengthOf(b));
    int prefix = commonPrefix(a, 0, b, 0, count);
    return prefix < count ? prefix : -1;
  }

  static int compareLengths(Object a, Object b) {
    if (a == null || b == null) {
      return Boolean.compare(a != null, b != null);
    }
    return Vm.lengthOf(a) - Vm.lengthOf(b);
  }

  private static int commonPrefix(Object a, int aFrom, Object b, int bFrom, int count) {
    int done = 0;
    if (a instanceof Object[]) {
      Object[] first = (Object[]) a;
      Object[] second = (Object[]) b;
      while (done < count && Objects.equals(first[aFrom + done], second[bFrom + done])) {
        done++;
      }
      return done;
    }
    for (; done < count; done++) {
      done = Vm.mismatch(a, aFrom + done, aFrom + count, b, bFrom + done) - aFrom;
      // NaNs are equal whatever their bits.
      if (done == count || !isNaN(a, aFrom + done) || !isNaN(b, bFrom + done)) {
        break;
      }
    }
    return done;
  }

  private static boolean isNaN(Object array, int at) {
    if (array instanceof double[]) {
      return Double.isNaN(((double[]) array)[at]);
    }
    return array instanceof float[] && Float.isNaN(((float[]) array)[at]);
  }
}
