package java.util;

import java.util.function.Predicate;

/** Removal of many elements from the front part of an array, in linear time. */
final class Sweep {
  private Sweep() {}

  /** A bit for each element that passes the test, or null if none does. */
  @SuppressWarnings("unchecked")
  static <E> int[] mark(Object[] items, int count, Predicate<? super E> test) {
    int[] doomed = null;
    for (int at = 0; at < count; at++) {
      if (test.test((E) items[at])) {
        if (doomed == null) {
          doomed = new int[(count >> 5) + 1];
        }
        doomed[at >> 5] |= 1 << at;
      }
    }
    return doomed;
  }

  /** Moves the unmarked elements to the front, and counts them. */
  static int compact(Object[] items, int count, int[] doomed) {
    int kept = 0;
    for (int at = 0; at < count; at++) {
      if ((doomed[at >> 5] & 1 << at) == 0) {
        items[kept++] = items[at];
      }
    }
    return kept;
  }
}
