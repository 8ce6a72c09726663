package java.util;

/** A stable merge sort that is sparing with comparisons. A null order is the natural one. */
@SuppressWarnings("unchecked")
final class ObjectSort {
  private static final int LONGEST_INSERTED = 31;

  private ObjectSort() {}

  static void sort(Object[] items, int from, int to, Comparator<?> order) {
    if (to - from < 2) {
      return;
    }
    Comparator<Object> by = (Comparator<Object>) order;
    int sorted = takeRun(items, from, to, by);
    if (sorted < to) {
      Object[] spare = to - from > LONGEST_INSERTED ? new Object[(to - from) / 2] : null;
      sort(items, from, sorted, to, by, spare);
    }
  }

  static int compare(Object a, Object b, Comparator<?> order) {
    return order == null ? ((Comparable<Object>) a).compareTo(b)
                         : ((Comparator<Object>) order).compare(a, b);
  }

  /** Finds where the first run ends, and turns it round if it strictly falls. */
  private static int takeRun(Object[] items, int from, int to, Comparator<Object> by) {
    boolean falls = compare(items[from + 1], items[from], by) < 0;
    int end = from + 2;
    while (end < to && compare(items[end], items[end - 1], by) < 0 == falls) {
      end++;
    }
    for (int low = from, high = end - 1; falls && low < high; low++, high--) {
      Object item = items[low];
      items[low] = items[high];
      items[high] = item;
    }
    return end;
  }

  /** The items below {@code sorted} are in order already. */
  private static void sort(
      Object[] items, int from, int sorted, int to, Comparator<Object> by, Object[] spare) {
    if (to - from <= LONGEST_INSERTED) {
      insert(items, from, sorted > from ? sorted : takeRun(items, from, to, by), to, by);
    } else if (sorted < to) {
      int middle = (from + to) >>> 1;
      sort(items, from, sorted, middle, by, spare);
      sort(items, middle, sorted, to, by, spare);
      if (compare(items[middle], items[middle - 1], by) < 0) {
        merge(items, from, middle, to, by, spare);
      }
    }
  }

  private static void insert(Object[] items, int from, int next, int to, Comparator<Object> by) {
    for (; next < to; next++) {
      Object item = items[next];
      int low = from;
      int high = next;
      while (low < high) {
        int middle = (low + high) >>> 1;
        Object other = items[middle];
        if ((by == null ? ((Comparable<Object>) item).compareTo(other) : by.compare(item, other))
            < 0) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      if (low < next) {
        System.arraycopy(items, low, items, low + 1, next - low);
        items[low] = item;
      }
    }
  }

  private static void merge(
      Object[] items, int at, int right, int to, Comparator<Object> by, Object[] spare) {
    int count = right - at;
    System.arraycopy(items, at, spare, 0, count);
    int left = 0;
    Object first = spare[0];
    Object second = items[right];
    try {
      while (true) {
        if ((by == null ? ((Comparable<Object>) second).compareTo(first)
                        : by.compare(second, first))
            < 0) {
          items[at++] = second;
          if (++right == to) {
            return;
          }
          second = items[right];
        } else {
          items[at++] = first;
          if (++left == count) {
            return;
          }
          first = spare[left];
        }
      }
    } finally {
      // The gap is exactly as long as what is set aside, so a failed comparison loses no item.
      System.arraycopy(spare, left, items, at, count - left);
    }
  }
}
