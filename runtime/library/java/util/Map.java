package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public interface Map<K, V> {
  interface Entry<K, V> {
    K getKey();
    V getValue();
    V setValue(V value);
    boolean equals(Object other);
    int hashCode();

    static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() {
      return (a, b) -> a.getKey().compareTo(b.getKey());
    }
    static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() {
      return (a, b) -> a.getValue().compareTo(b.getValue());
    }
    static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K> order) {
      return Comparator.comparing(Entry::getKey, order);
    }
    static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) {
      return Comparator.comparing(Entry::getValue, order);
    }
    static <K, V> Entry<K, V> copyOf(Entry<? extends K, ? extends V> entry) {
      return entry(entry.getKey(), entry.getValue());
    }
  }

  int size();
  boolean isEmpty();
  boolean containsKey(Object key);
  boolean containsValue(Object value);
  V get(Object key);
  V put(K key, V value);
  V remove(Object key);
  void putAll(Map<? extends K, ? extends V> other);
  void clear();
  Set<K> keySet();
  Collection<V> values();
  Set<Entry<K, V>> entrySet();
  boolean equals(Object other);
  int hashCode();

  default V getOrDefault(Object key, V fallback) {
    V value = get(key);
    return value == null && !containsKey(key) ? fallback : value;
  }

  default void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    for (Entry<K, V> entry : entrySet()) {
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
    Objects.requireNonNull(change);
    for (Entry<K, V> entry : entrySet()) {
      entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }
  }

  default V putIfAbsent(K key, V value) {
    V old = get(key);
    return old != null ? old : put(key, value);
  }

  default boolean remove(Object key, Object value) {
    boolean held = holds(key, value);
    if (held) {
      remove(key);
    }
    return held;
  }

  default boolean replace(K key, V expected, V value) {
    boolean held = holds(key, expected);
    if (held) {
      put(key, value);
    }
    return held;
  }

  default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }

  default V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
    Objects.requireNonNull(maker);
    V value = get(key);
    if (value == null && (value = maker.apply(key)) != null) {
      put(key, value);
    }
    return value;
  }

  default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    Objects.requireNonNull(change);
    V old = get(key);
    return old == null ? null : putOrRemove(key, change.apply(key, old));
  }

  default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    Objects.requireNonNull(change);
    V old = get(key);
    V value = change.apply(key, old);
    return value == null && old == null && !containsKey(key) ? null : putOrRemove(key, value);
  }

  default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
    if (value == null || combine == null) {
      throw new NullPointerException();
    }
    V old = get(key);
    return putOrRemove(key, old == null ? value : combine.apply(old, value));
  }

  private boolean holds(Object key, Object value) {
    V held = get(key);
    return held == null ? value == null && containsKey(key) : Objects.equals(held, value);
  }

  private V putOrRemove(K key, V value) {
    if (value == null) {
      remove(key);
    } else {
      put(key, value);
    }
    return value;
  }

  static <K, V> Map<K, V> of() { return Immutables.map(); }
  static <K, V> Map<K, V> of(K k1, V v1) { return Immutables.map(k1, v1); }
  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) { return Immutables.map(k1, v1, k2, v2); }
  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
    return Immutables.map(k1, v1, k2, v2, k3, v3);
  }
  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
    return Immutables.map(k1, v1, k2, v2, k3, v3, k4, v4);
  }
  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
    return Immutables.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
  }
  static <K, V> Map<K, V> of(
      K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
    return Immutables.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
  }
  static <K, V> Map<K, V> of(
      K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
    return Immutables.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
  }
  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
      K k7, V v7, K k8, V v8) {
    return Immutables.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
  }
  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
      K k7, V v7, K k8, V v8, K k9, V v9) {
    return Immutables.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
  }
  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
      K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
    return Immutables.map(
        k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
  }

  @SafeVarargs
  static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
    return Immutables.mapOfEntries(entries);
  }

  static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> other) {
    return Immutables.mapOfEntries(other.entrySet().toArray());
  }

  static <K, V> Entry<K, V> entry(K key, V value) {
    return new AbstractMap.SimpleImmutableEntry<>(
        Objects.requireNonNull(key), Objects.requireNonNull(value)) {
      public V setValue(V unused) {
        throw new UnsupportedOperationException("not supported");
      }
    };
  }
}
