package java.util;

/** The results of Set.of and Map.of. They keep the order given, which Java leaves open. */
@SuppressWarnings("unchecked")
final class Immutables {
  private Immutables() {}

  static <E> Set<E> set(Object[] items) {
    Set<E> set = new LinkedHashSet<>(items.length);
    for (Object item : items) {
      if (!set.add((E) Objects.requireNonNull(item))) {
        throw new IllegalArgumentException("duplicate element: " + item);
      }
    }
    return new ReadOnly.OfSet<>(set) {
      public Iterator<E> iterator() {
        return new ReadOnly.Forward<>(items.iterator());
      }

      public boolean contains(Object item) {
        return items.contains(Objects.requireNonNull(item));
      }
    };
  }

  static <K, V> Map<K, V> map(Object... keysAndValues) {
    Map<K, V> map = new LinkedHashMap<>(keysAndValues.length / 2);
    for (int at = 0; at < keysAndValues.length; at += 2) {
      K key = (K) Objects.requireNonNull(keysAndValues[at]);
      if (map.put(key, (V) Objects.requireNonNull(keysAndValues[at + 1])) != null) {
        throw new IllegalArgumentException("duplicate key: " + key);
      }
    }
    return new ReadOnly.OfMap<>(map) {
      public V get(Object key) {
        return map.get(Objects.requireNonNull(key));
      }
      public Set<K> keySet() {
        return keysOf(map);
      }

      public boolean containsKey(Object key) {
        return get(key) != null;
      }
      public boolean containsValue(Object value) {
        return map.containsValue(Objects.requireNonNull(value));
      }
    };
  }

  /** Unlike the keys of an unmodifiable map, these refuse only real changes. */
  private static <K> Set<K> keysOf(Map<K, ?> map) {
    return new AbstractSet<>() {
      public int size() {
        return map.size();
      }
      public boolean contains(Object key) {
        return map.containsKey(Objects.requireNonNull(key));
      }
      public Iterator<K> iterator() {
        return new ReadOnly.Forward<>(map.keySet().iterator());
      }
    };
  }

  static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
    Object[] keysAndValues = new Object[2 * entries.length];
    for (int at = 0; at < entries.length; at++) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) entries[at];
      keysAndValues[2 * at] = entry.getKey();
      keysAndValues[2 * at + 1] = entry.getValue();
    }
    return map(keysAndValues);
  }
}
