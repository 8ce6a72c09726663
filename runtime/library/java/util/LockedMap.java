package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The map of Collections.synchronizedMap. */
final class LockedMap<K, V> implements Map<K, V>, Serializable {
  private final Map<K, V> map;

  LockedMap(Map<K, V> map) { this.map = Objects.requireNonNull(map); }
  public Set<K> keySet() { return new Locked.OfSet<>(map.keySet(), this); }
  public Collection<V> values() { return new Locked.OfCollection<>(map.values(), this); }
  public Set<Entry<K, V>> entrySet() { return new Locked.OfSet<>(map.entrySet(), this); }
  public synchronized int size() { return map.size(); }
  public synchronized boolean isEmpty() { return map.isEmpty(); }
  public synchronized boolean containsKey(Object key) { return map.containsKey(key); }
  public synchronized boolean containsValue(Object value) { return map.containsValue(value); }
  public synchronized V get(Object key) { return map.get(key); }
  public synchronized V getOrDefault(Object key, V fallback) {
    return map.getOrDefault(key, fallback);
  }
  public synchronized V put(K key, V value) { return map.put(key, value); }
  public synchronized V putIfAbsent(K key, V value) { return map.putIfAbsent(key, value); }
  public synchronized void putAll(Map<? extends K, ? extends V> other) { map.putAll(other); }
  public synchronized V remove(Object key) { return map.remove(key); }
  public synchronized boolean remove(Object key, Object value) { return map.remove(key, value); }
  public synchronized void clear() { map.clear(); }
  public synchronized V replace(K key, V value) { return map.replace(key, value); }
  public synchronized boolean replace(K key, V expected, V value) {
    return map.replace(key, expected, value);
  }
  public synchronized void forEach(BiConsumer<? super K, ? super V> action) { map.forEach(action); }
  public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
    map.replaceAll(change);
  }
  public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
    return map.computeIfAbsent(key, maker);
  }
  public synchronized V computeIfPresent(
      K key, BiFunction<? super K, ? super V, ? extends V> change) {
    return map.computeIfPresent(key, change);
  }
  public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    return map.compute(key, change);
  }
  public synchronized V merge(
      K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
    return map.merge(key, value, combine);
  }
  public synchronized String toString() { return map.toString(); }
  public synchronized boolean equals(Object other) { return map.equals(other); }
  public synchronized int hashCode() { return map.hashCode(); }
}
