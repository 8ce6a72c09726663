package java.util;

/** A key with its value: what Map.Entry asks of every entry. */
abstract class Mapping<K, V> implements Map.Entry<K, V> {
  K key;
  V value;

  public K getKey() { return key; }
  public V getValue() { return value; }

  public V setValue(V next) {
    V old = value;
    value = next;
    return old;
  }

  public boolean equals(Object object) {
    return object instanceof Map.Entry < ?,
        ? > other && Objects.equals(key, other.getKey()) && Objects.equals(value, other.getValue());
  }

  public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
  public String toString() { return key + "=" + value; }

  static <K, V> Map.Entry<K, V> snapshot(Mapping<K, V> entry) {
    return entry == null ? null : new AbstractMap.SimpleImmutableEntry<>(entry.key, entry.value);
  }

  static <K> K keyOrFail(Mapping<K, ?> entry) {
    if (entry == null) {
      throw new NoSuchElementException();
    }
    return entry.key;
  }
}
