package java.util;

import java.util.function.Consumer;

/** The keys, values and entries of a map, as collections that follow it. */
final class MapViews {
  private MapViews() {}

  static final class Keys<K> extends AbstractSet<K> {
    private final AbstractMap<K, ?> map;

    Keys(AbstractMap<K, ?> map) { this.map = map; }
    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public Iterator<K> iterator() { return map.iterateParts(AbstractMap.KEYS); }
    public boolean contains(Object key) { return map.containsKey(key); }
    public boolean remove(Object key) { return map.dropKey(key); }
    public void forEach(Consumer<? super K> action) { visit(iterator(), action); }
  }

  static final class Values<V> extends AbstractCollection<V> {
    private final AbstractMap<?, V> map;

    Values(AbstractMap<?, V> map) { this.map = map; }
    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public Iterator<V> iterator() { return map.iterateParts(AbstractMap.VALUES); }
    public void forEach(Consumer<? super V> action) { visit(iterator(), action); }
  }

  static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final AbstractMap<K, V> map;

    Entries(AbstractMap<K, V> map) { this.map = map; }
    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public Iterator<Map.Entry<K, V>> iterator() { return map.iterateParts(AbstractMap.ENTRIES); }

    public boolean contains(Object object) {
      if (!(object instanceof Map.Entry<?, ?> entry)) {
        return false;
      }
      Map.Entry<K, V> held = map.findEntry(entry.getKey());
      return held != null && Objects.equals(held.getValue(), entry.getValue());
    }

    public boolean remove(Object entry) { return contains(entry) && map.dropKey(((Map.Entry<?, ?>) entry).getKey());
    }
    public void forEach(Consumer<? super Map.Entry<K, V>> action) { visit(iterator(), action); }
  }

  /** Unlike a loop, a hash map's forEach also notices a change made at its last element. */
  private static <T> void visit(Iterator<T> items, Consumer<? super T> action) {
    items.forEachRemaining(action);
    if (items instanceof HashCursor<?> cursor) {
      cursor.checkUnchanged();
    }
  }
}
