package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views that refuse every change, even one that would change nothing. */
final class ReadOnly {
  private ReadOnly() {}

  static UnsupportedOperationException refusal() { return new UnsupportedOperationException(); }

  abstract static class Base<E> extends AbstractCollection<E> implements Serializable {
    public final boolean addAll(Collection<? extends E> others) { throw refusal(); }
    public final boolean remove(Object item) { throw refusal(); }
    public final boolean removeAll(Collection<?> others) { throw refusal(); }
    public final boolean retainAll(Collection<?> others) { throw refusal(); }
    public final boolean removeIf(Predicate<? super E> test) { throw refusal(); }
    public final void clear() { throw refusal(); }
  }

  static class OfCollection<E> extends Base<E> {
    final Collection<? extends E> items;

    OfCollection(Collection<? extends E> items) { this.items = Objects.requireNonNull(items); }
    public int size() { return items.size(); }
    public boolean isEmpty() { return items.isEmpty(); }
    public boolean contains(Object item) { return items.contains(item); }
    public Iterator<E> iterator() { return new Cursor<>(items.iterator()); }
    public String toString() { return items.toString(); }
  }

  static class OfSet<E> extends OfCollection<E> implements Set<E> {
    OfSet(Set<? extends E> items) { super(items); }
    public boolean equals(Object other) { return other == this || items.equals(other); }
    public int hashCode() { return items.hashCode(); }
  }

  abstract static class BaseList<E> extends Base<E> implements List<E> {
    public final E set(int index, E item) { throw refusal(); }
    public final void add(int index, E item) { throw refusal(); }
    public final boolean addAll(int index, Collection<? extends E> others) { throw refusal(); }
    public final E remove(int index) { throw refusal(); }
    public final void replaceAll(UnaryOperator<E> change) { throw refusal(); }
    public final void sort(Comparator<? super E> order) { throw refusal(); }
    public final ListIterator<E> listIterator() { return listIterator(0); }
  }

  static class OfList<E> extends BaseList<E> {
    private final List<? extends E> items;

    OfList(List<? extends E> items) { this.items = Objects.requireNonNull(items); }
    public int size() { return items.size(); }
    public E get(int index) { return items.get(index); }
    public boolean contains(Object item) { return items.contains(item); }
    public int indexOf(Object item) { return items.indexOf(item); }
    public int lastIndexOf(Object item) { return items.lastIndexOf(item); }
    public Iterator<E> iterator() { return new Cursor<>(items.iterator()); }
    public ListIterator<E> listIterator(int index) {
      return new TwoWayCursor<>(items.listIterator(index));
    }
    public List<E> subList(int from, int to) {
      return Collections.unmodifiableList(items.subList(from, to));
    }
    public boolean equals(Object other) { return other == this || items.equals(other); }
    public int hashCode() { return items.hashCode(); }
    public String toString() { return items.toString(); }
  }

  static final class OfIndexedList<E> extends OfList<E> implements RandomAccess {
    OfIndexedList(List<? extends E> items) { super(items); }
  }

  /** Leaves remove to Iterator, whose refusal has a message. */
  static class Forward<E> implements Iterator<E> {
    private final Iterator<? extends E> items;

    Forward(Iterator<? extends E> items) { this.items = items; }
    public boolean hasNext() { return items.hasNext(); }
    public E next() { return items.next(); }
  }

  static class Cursor<E> extends Forward<E> {
    Cursor(Iterator<? extends E> items) { super(items); }
    public void remove() { throw refusal(); }
  }

  static final class TwoWayCursor<E> extends Cursor<E> implements ListIterator<E> {
    private final ListIterator<? extends E> cursor;

    TwoWayCursor(ListIterator<? extends E> cursor) {
      super(cursor);
      this.cursor = cursor;
    }

    public boolean hasPrevious() { return cursor.hasPrevious(); }
    public E previous() { return cursor.previous(); }
    public int nextIndex() { return cursor.nextIndex(); }
    public int previousIndex() { return cursor.previousIndex(); }
    public void set(E item) { throw refusal(); }
    public void add(E item) { throw refusal(); }
  }

  static class OfMap<K, V> implements Map<K, V>, Serializable {
    private final Map<K, V> map;

    OfMap(Map<K, V> map) { this.map = Objects.requireNonNull(map); }
    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean containsKey(Object key) { return map.containsKey(key); }
    public boolean containsValue(Object value) { return map.containsValue(value); }
    public V get(Object key) { return map.get(key); }
    public Set<K> keySet() { return new OfSet<>(map.keySet()); }
    public Collection<V> values() { return new OfCollection<>(map.values()); }

    public Set<Entry<K, V>> entrySet() {
      Set<Entry<K, V>> entries = map.entrySet();
      return new OfSet<>(entries) {
        public Iterator<Entry<K, V>> iterator() {
          return new Cursor<Entry<K, V>>(entries.iterator()) {
            public Entry<K, V> next() {
              return new AbstractMap.SimpleImmutableEntry<>(super.next());
            }
          };
        }
      };
    }

    public boolean equals(Object other) { return other == this || map.equals(other); }
    public int hashCode() { return map.hashCode(); }
    public String toString() { return map.toString(); }
    public V put(K key, V value) { throw refusal(); }
    public V putIfAbsent(K key, V value) { throw refusal(); }
    public void putAll(Map<? extends K, ? extends V> other) { throw refusal(); }
    public V remove(Object key) { throw refusal(); }
    public boolean remove(Object key, Object value) { throw refusal(); }
    public void clear() { throw refusal(); }
    public V replace(K key, V value) { throw refusal(); }
    public boolean replace(K key, V expected, V value) { throw refusal(); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
      throw refusal();
    }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) { throw refusal(); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
      throw refusal();
    }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
      throw refusal();
    }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
      throw refusal();
    }
  }
}
