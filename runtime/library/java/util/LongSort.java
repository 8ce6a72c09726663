package java.util;

/** IntSort for long arrays, which generics cannot express. Change the two together. */
final class LongSort {
  private static final int LONGEST_INSERTED = 12;

  private LongSort() {}

  static void sort(long[] values, int from, int to) {
    int rising = from + 1;
    while (rising < to && values[rising - 1] <= values[rising]) {
      rising++;
    }
    if (rising < to) {
      quicksort(values, from, to - 1, 2 * (32 - Integer.numberOfLeadingZeros(to - from)));
    }
  }

  private static void quicksort(long[] values, int first, int last, int depth) {
    while (last - first >= LONGEST_INSERTED) {
      if (--depth == 0) {
        heapsort(values, first, last - first + 1);
        return;
      }
      int quarter = (last - first) >> 2;
      long pivot =
          median(values[first + quarter], values[(first + last) >>> 1], values[last - quarter]);
      int low = first - 1;
      int high = last + 1;
      while (true) {
        long large;
        long small;
        do {
          large = values[++low];
        } while (large < pivot);
        do {
          small = values[--high];
        } while (small > pivot);
        if (low >= high) {
          break;
        }
        values[low] = small;
        values[high] = large;
      }
      quicksort(values, first, high, depth);
      first = high + 1;
    }
    for (int next = first + 1; next <= last; next++) {
      long value = values[next];
      int at = next;
      for (long before; at > first && (before = values[at - 1]) > value; at--) {
        values[at] = before;
      }
      values[at] = value;
    }
  }

  private static long median(long a, long b, long c) {
    if (a < b) {
      return b < c ? b : a < c ? c : a;
    }
    return a < c ? a : b < c ? c : b;
  }

  private static void heapsort(long[] values, int base, int size) {
    for (int root = size / 2 - 1; root >= 0; root--) {
      sink(values, base, size, root, values[base + root]);
    }
    while (--size > 0) {
      long displaced = values[base + size];
      values[base + size] = values[base];
      sink(values, base, size, 0, displaced);
    }
  }

  private static void sink(long[] values, int base, int size, int hole, long value) {
    while (hole < size / 2) {
      int child = 2 * hole + 1;
      if (child + 1 < size && values[base + child] < values[base + child + 1]) {
        child++;
      }
      if (values[base + child] <= value) {
        break;
      }
      values[base + hole] = values[base + child];
      hole = child;
    }
    values[base + hole] = value;
  }
}
