package java.util;

import java.io.Serializable;
import sde.internal.Vm;

/** An entry for each constant that has a value, at its ordinal. */
@SuppressWarnings("unchecked")
public class EnumMap<K extends Enum<K>, V>
    extends AbstractMap<K, V> implements Cloneable, Serializable {
  final Class<K> type;
  private Entry<K, V>[] entries;
  private int size;

  public EnumMap(Class<K> type) {
    this.type = type;
    entries = new Entry[type.getEnumConstants().length];
  }

  public EnumMap(EnumMap<K, ? extends V> other) { this((Map<K, ? extends V>) other);
  }

  public EnumMap(Map<K, ? extends V> other) {
    this(keyType(other));
    putAll(other);
  }

  private static <K extends Enum<K>> Class<K> keyType(Map<K, ?> other) {
    if (other instanceof EnumMap) {
      return ((EnumMap<K, ?>) other).type;
    }
    if (other.isEmpty()) {
      throw new IllegalArgumentException("Specified map is empty");
    }
    return other.keySet().iterator().next().getDeclaringClass();
  }

  public int size() { return size; }
  public boolean containsKey(Object key) { return findEntry(key) != null; }
  final Entry<K, V> findEntry(Object key) {
    return type.isInstance(key) ? entries[((K) key).ordinal()] : null;
  }

  public V get(Object key) {
    Entry<K, V> entry = findEntry(key);
    return entry == null ? null : entry.getValue();
  }

  public V put(K key, V value) {
    if (!type.isInstance(key)) {
      throw new ClassCastException(key.getClass() + " != " + type);
    }
    int at = key.ordinal();
    if (entries[at] != null) {
      return entries[at].setValue(value);
    }
    entries[at] = new SimpleEntry<>(key, value);
    size++;
    return null;
  }

  public V remove(Object key) {
    V old = get(key);
    dropKey(key);
    return old;
  }

  final boolean dropKey(Object key) {
    boolean held = findEntry(key) != null;
    if (held) {
      entries[((K) key).ordinal()] = null;
      size--;
    }
    return held;
  }

  public void clear() {
    Arrays.fill(entries, null);
    size = 0;
  }

  public Set<Entry<K, V>> entrySet() { return new MapViews.Entries<>(this); }

  /** It never fails for a change to the map. */
  final <T> Iterator<T> iterateParts(int part) {
    return new Iterator<T>() {
      private int position;
      private Entry<K, V> current;

      public boolean hasNext() {
        while (position < entries.length && entries[position] == null) {
          position++;
        }
        return position < entries.length;
      }

      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        current = entries[position++];
        return (T) (part == ENTRIES ? current
                : part == KEYS      ? current.getKey()
                                    : current.getValue());
      }

      public void remove() {
        if (current == null) {
          throw new IllegalStateException();
        }
        dropKey(current.getKey());
        current = null;
      }
    };
  }

  public EnumMap<K, V> clone() {
    EnumMap<K, V> copy = (EnumMap<K, V>) Vm.copyOf(this);
    copy.entries = new Entry[entries.length];
    copy.size = 0;
    copy.putAll(this);
    return copy;
  }
}
