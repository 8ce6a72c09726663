package java.util;

/** NavigableMap in terms of a few searches, for a whole TreeMap and for a range of one. */
@SuppressWarnings("unchecked")
abstract class TreeView<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
  abstract TreeMap<K, V> whole();
  abstract TreeRange<K, V> asRange();
  abstract Tree.Branch<K, V> findEntry(Object key);

  /** The first or the last branch, in the view's own direction; null if it is empty. */
  abstract Tree.Branch<K, V> end(boolean first);

  /** The closest branch before or after a key, in the view's own direction. */
  abstract Tree.Branch<K, V> nearest(K key, boolean before, boolean inclusive);

  public boolean containsKey(Object key) { return findEntry(key) != null; }

  public V get(Object key) {
    Tree.Branch<K, V> branch = findEntry(key);
    return branch == null ? null : branch.value;
  }

  public V remove(Object key) {
    Tree.Branch<K, V> branch = take(findEntry(key));
    return branch == null ? null : branch.value;
  }

  final boolean dropKey(Object key) { return take(findEntry(key)) != null; }

  final Tree.Branch<K, V> take(Tree.Branch<K, V> branch) {
    if (branch != null) {
      whole().unlink(branch);
    }
    return branch;
  }

  static <K> K keyOrNull(Tree.Branch<K, ?> branch) { return branch == null ? null : branch.key; }
  public K firstKey() { return Mapping.keyOrFail(end(true)); }
  public K lastKey() { return Mapping.keyOrFail(end(false)); }
  public K lowerKey(K key) { return keyOrNull(nearest(key, true, false)); }
  public K floorKey(K key) { return keyOrNull(nearest(key, true, true)); }
  public K ceilingKey(K key) { return keyOrNull(nearest(key, false, true)); }
  public K higherKey(K key) { return keyOrNull(nearest(key, false, false)); }
  public Entry<K, V> firstEntry() { return Mapping.snapshot(end(true)); }
  public Entry<K, V> lastEntry() { return Mapping.snapshot(end(false)); }
  public Entry<K, V> pollFirstEntry() { return Mapping.snapshot(take(end(true))); }
  public Entry<K, V> pollLastEntry() { return Mapping.snapshot(take(end(false))); }
  public Entry<K, V> lowerEntry(K key) { return Mapping.snapshot(nearest(key, true, false)); }
  public Entry<K, V> floorEntry(K key) { return Mapping.snapshot(nearest(key, true, true)); }
  public Entry<K, V> ceilingEntry(K key) { return Mapping.snapshot(nearest(key, false, true)); }
  public Entry<K, V> higherEntry(K key) { return Mapping.snapshot(nearest(key, false, false)); }
  public Set<Entry<K, V>> entrySet() { return new MapViews.Entries<>(this); }
  public Set<K> keySet() { return navigableKeySet(); }
  public NavigableSet<K> navigableKeySet() { return new TreeSet<>(this, false); }
  public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
  public NavigableMap<K, V> descendingMap() { return asRange().turned(); }
  public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
  public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
  public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
  public NavigableMap<K, V> headMap(K to, boolean inclusive) {
    return asRange().narrowed(null, new TreeRange.Bound<>(to, inclusive));
  }
  public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
    return asRange().narrowed(new TreeRange.Bound<>(from, inclusive), null);
  }

  public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
    return asRange().narrowed(
        new TreeRange.Bound<>(from, withFrom), new TreeRange.Bound<>(to, withTo));
  }

  final class Cursor<T> implements Iterator<T> {
    private final TreeMap<K, V> map = whole();
    private final int part;
    private final boolean leftwards;
    private final Tree.Branch<K, V> last = end(false);
    private Tree.Branch<K, V> next = end(true);
    private Tree.Branch<K, V> current;
    private int expectedChanges = map.changes;

    Cursor(int part, boolean leftwards) {
      this.part = part;
      this.leftwards = leftwards;
    }

    public boolean hasNext() { return next != null; }

    public T next() {
      Tree.Branch<K, V> branch = next;
      if (branch == null) {
        throw new NoSuchElementException();
      }
      if (map.changes != expectedChanges) {
        throw new ConcurrentModificationException();
      }
      next = branch == last ? null : branch.neighbour(leftwards);
      current = branch;
      return (T) (part == ENTRIES ? branch : part == KEYS ? branch.key : branch.value);
    }

    public void remove() {
      if (current == null) {
        throw new IllegalStateException();
      }
      map.checkUnchanged(expectedChanges);
      map.unlink(current);
      current = null;
      expectedChanges = map.changes;
    }
  }
}
