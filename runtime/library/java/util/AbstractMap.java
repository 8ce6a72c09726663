package java.util;

import java.io.Serializable;

@SuppressWarnings("unchecked")
public abstract class AbstractMap<K, V> implements Map<K, V> {
  /** What an iterator of {@link #iterateParts} gives. */
  static final int KEYS = 0, VALUES = 1, ENTRIES = 2;

  public static class SimpleEntry<K, V> extends Mapping<K, V> implements Serializable {
    public SimpleEntry(K key, V value) {
      this.key = key;
      this.value = value;
    }

    public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
      this(entry.getKey(), entry.getValue());
    }
  }

  public static class SimpleImmutableEntry<K, V> extends Mapping<K, V> implements Serializable {
    public SimpleImmutableEntry(K key, V value) {
      this.key = key;
      this.value = value;
    }

    public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
      this(entry.getKey(), entry.getValue());
    }
    public V setValue(V value) { throw new UnsupportedOperationException(); }
  }

  protected AbstractMap() {}
  public abstract Set<Entry<K, V>> entrySet();
  public int size() { return entrySet().size(); }
  public boolean isEmpty() { return size() == 0; }
  public boolean containsKey(Object key) { return seek(entrySet().iterator(), key) != null; }
  public boolean containsValue(Object value) {
    return AbstractCollection.seek(iterateParts(VALUES), value);
  }
  public V put(K key, V value) { throw new UnsupportedOperationException(); }
  public void clear() { entrySet().clear(); }

  public V get(Object key) {
    Entry<K, V> entry = seek(entrySet().iterator(), key);
    return entry == null ? null : entry.getValue();
  }

  public V remove(Object key) {
    Iterator<Entry<K, V>> entries = entrySet().iterator();
    Entry<K, V> entry = seek(entries, key);
    if (entry == null) {
      return null;
    }
    V old = entry.getValue();
    entries.remove();
    return old;
  }

  private Entry<K, V> seek(Iterator<Entry<K, V>> entries, Object key) {
    while (entries.hasNext()) {
      Entry<K, V> entry = entries.next();
      if (Objects.equals(key, entry.getKey())) {
        return entry;
      }
    }
    return null;
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
      put(entry.getKey(), entry.getValue());
    }
  }

  public Set<K> keySet() { return new MapViews.Keys<>(this); }
  public Collection<V> values() { return new MapViews.Values<>(this); }

  /** The views rest on this and the next two, which the library's own maps do directly. */
  <T> Iterator<T> iterateParts(int part) {
    Iterator<Entry<K, V>> entries = entrySet().iterator();
    return new Iterator<T>() {
      public boolean hasNext() {
        return entries.hasNext();
      }
      public T next() {
        return (T) (part == KEYS ? entries.next().getKey() : entries.next().getValue());
      }
      public void remove() {
        entries.remove();
      }
    };
  }

  /** The lookup counts as no use of the entry. */
  Entry<K, V> findEntry(Object key) { return seek(entrySet().iterator(), key); }
  boolean dropKey(Object key) { return AbstractCollection.removeNext(iterateParts(KEYS), key); }

  public boolean equals(Object object) {
    if (object == this || !(object instanceof Map<?, ?> other) || other.size() != size()) {
      return object == this;
    }
    try {
      for (Entry<K, V> entry : entrySet()) {
        V value = entry.getValue();
        Object theirs = other.get(entry.getKey());
        if (value == null ? theirs != null || !other.containsKey(entry.getKey())
                          : !value.equals(theirs)) {
          return false;
        }
      }
      return true;
    } catch (ClassCastException | NullPointerException foreign) {
      return false;
    }
  }

  public int hashCode() {
    int hash = 0;
    for (Entry<K, V> entry : entrySet()) {
      hash += entry.hashCode();
    }
    return hash;
  }

  public String toString() {
    StringBuilder text = new StringBuilder("{");
    for (Iterator<Entry<K, V>> entries = entrySet().iterator(); entries.hasNext();) {
      Entry<K, V> entry = entries.next();
      text.append(shown(entry.getKey())).append('=').append(shown(entry.getValue()));
      if (entries.hasNext()) {
        text.append(", ");
      }
    }
    return text.append('}').toString();
  }

  private String shown(Object part) { return part == this ? "(this Map)" : String.valueOf(part); }
}
