package java.util;

/** The part of a TreeMap between two bounds, either of which may be null, in either direction. */
final class TreeRange<K, V> extends TreeView<K, V> {
  static final class Bound<K> {
    final K key;
    final boolean inclusive;

    Bound(K key, boolean inclusive) {
      this.key = key;
      this.inclusive = inclusive;
    }
  }

  private final TreeMap<K, V> map;
  private final Bound<K> low;
  private final Bound<K> high;
  private final boolean falls;

  /** Counting takes a walk, so the count is kept until the map changes. */
  private int size = -1;
  private int countedAt;

  TreeRange(TreeMap<K, V> map, Bound<K> low, Bound<K> high, boolean falls) {
    this.map = map;
    this.low = low;
    this.high = high;
    this.falls = falls;
  }

  TreeMap<K, V> whole() { return map; }
  TreeRange<K, V> asRange() { return this; }
  TreeRange<K, V> turned() { return new TreeRange<>(map, low, high, !falls); }

  /** The bounds come in the view's own direction, and null keeps the one that there is. */
  TreeRange<K, V> narrowed(Bound<K> from, Bound<K> to) {
    checkWithin(from, "fromKey");
    checkWithin(to, "toKey");
    Bound<K> least = falls ? to : from;
    Bound<K> greatest = falls ? from : to;
    least = least == null ? low : least;
    greatest = greatest == null ? high : greatest;
    // With one bound, comparing it with itself refuses a key of the wrong type.
    if (map.compare(
            (least == null ? greatest : least).key, (greatest == null ? least : greatest).key)
        > 0) {
      throw new IllegalArgumentException("fromKey > toKey");
    }
    return new TreeRange<>(map, least, greatest, falls);
  }

  private void checkWithin(Bound<K> bound, String name) {
    if (bound != null
        && (passes(bound.key, true, !bound.inclusive)
            || passes(bound.key, false, !bound.inclusive))) {
      throw new IllegalArgumentException(name + " out of range");
    }
  }

  /** Whether a key lies beyond the low or the high bound, which may be taken as inclusive. */
  private boolean passes(Object key, boolean lowSide, boolean lenient) {
    Bound<K> bound = lowSide ? low : high;
    if (bound == null) {
      return false;
    }
    int side = map.compare(key, bound.key);
    return side == 0 ? !bound.inclusive && !lenient : side < 0 == lowSide;
  }

  private boolean covers(Object key) {
    return !passes(key, true, false) && !passes(key, false, false);
  }
  Tree.Branch<K, V> findEntry(Object key) { return covers(key) ? map.findEntry(key) : null; }

  Tree.Branch<K, V> end(boolean first) {
    boolean lowSide = first != falls;
    Bound<K> bound = lowSide ? low : high;
    return unlessBeyond(
        bound == null ? map.end(lowSide) : map.nearest(bound.key, !lowSide, bound.inclusive),
        !lowSide);
  }

  Tree.Branch<K, V> nearest(K key, boolean before, boolean inclusive) {
    boolean lower = before != falls;
    return passes(key, !lower, false) ? end(!before)
                                      : unlessBeyond(map.nearest(key, lower, inclusive), lower);
  }

  private Tree.Branch<K, V> unlessBeyond(Tree.Branch<K, V> branch, boolean lowSide) {
    return branch == null || passes(branch.key, lowSide, false) ? null : branch;
  }

  public V put(K key, V value) {
    if (!covers(key)) {
      throw new IllegalArgumentException("key out of range");
    }
    return map.put(key, value);
  }

  public Comparator<? super K> comparator() {
    return falls ? Collections.reverseOrder(map.comparator()) : map.comparator();
  }
  public boolean isEmpty() { return end(true) == null; }

  public int size() {
    if (low == null && high == null) {
      return map.size();
    }
    if (size < 0 || countedAt != map.changes) {
      int count = 0;
      for (Iterator<K> keys = iterateParts(KEYS); keys.hasNext(); keys.next()) {
        count++;
      }
      size = count;
      countedAt = map.changes;
    }
    return size;
  }

  public void clear() {
    while (take(end(true)) != null) {
      continue;
    }
  }

  <T> Iterator<T> iterateParts(int part) { return new Cursor<>(part, falls); }
}
