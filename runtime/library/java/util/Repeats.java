package java.util;

import java.io.Serializable;

/** Collections of one element, some number of times. Only real changes to them are refused. */
final class Repeats {
  private Repeats() {}

  static final class OfList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final int count;
    private final E item;

    OfList(int count, E item) {
      this.count = count;
      this.item = item;
    }

    public int size() { return count; }

    public E get(int index) {
      if (count < 2 && (index != 0 || count == 0)) {
        throw count == 0 ? new IndexOutOfBoundsException("Index: " + index)
                         : Lists.outside(index, count);
      }
      Objects.checkIndex(index, count);
      return item;
    }

    public Iterator<E> iterator() {
      return new ListCursor<>(this, 0) {
        RuntimeException noElement(IndexOutOfBoundsException cause) {
          return new NoSuchElementException();
        }
      };
    }

    public void sort(Comparator<? super E> order) {
      if (count > 1) {
        throw ReadOnly.refusal();
      }
    }
  }

  /** The count is 0 or 1. */
  static final class OfSet<E> extends AbstractSet<E> implements Serializable {
    private final List<E> items;

    OfSet(int count, E item) { items = new OfList<>(count, item); }
    public int size() { return items.size(); }
    public Iterator<E> iterator() { return items.iterator(); }
  }

  static final class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
    private final Set<Entry<K, V>> entries;

    OfMap(Set<Entry<K, V>> entries) { this.entries = entries; }
    public Set<Entry<K, V>> entrySet() { return entries; }
  }
}
